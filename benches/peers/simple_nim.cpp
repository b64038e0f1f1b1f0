// HDU 5795 as it is usually submitted, with scanf.
#include <cstdio>

int main() {
    int cases, piles, size;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%d", &piles) == 1) {
        int total = 0;
        while (piles-- > 0 && scanf("%d", &size) == 1) {
            total ^= size % 8 == 7 ? size + 1 : size % 8 == 0 ? size - 1 : size;
        }
        puts(total ? "First player wins." : "Second player wins.");
    }
}
