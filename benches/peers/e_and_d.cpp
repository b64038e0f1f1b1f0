// E&D as it is usually submitted, with a hand-written getchar reader.
#include <cstdio>

static unsigned read_number() {
    int c = getchar();
    while (c < '0' || c > '9') c = getchar();
    unsigned value = 0;
    for (; c >= '0' && c <= '9'; c = getchar()) value = value * 10 + (c - '0');
    return value;
}

int main() {
    for (unsigned cases = read_number(); cases > 0; cases--) {
        unsigned total = 0;
        for (unsigned pairs = read_number() / 2; pairs > 0; pairs--) {
            unsigned a = read_number(), b = read_number();
            total ^= __builtin_ctz(~((a - 1) | (b - 1)));
        }
        puts(total ? "YES" : "NO");
    }
}
