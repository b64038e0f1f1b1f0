// A Simple Nim, as a contestant would tabulate it.
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char **argv) {
    int last = atoi(argv[1]);
    std::vector<int> sg(last + 1), seen(4 * last + 4, -1);
    for (int n = 0; n <= last; n++) {
        for (int k = 1; k <= n; k++) seen[sg[n - k]] = n;
        for (int a = 1; a <= n / 3; a++)
            for (int b = a; b <= (n - a) / 2; b++) seen[sg[a] ^ sg[b] ^ sg[n - a - b]] = n;
        while (seen[sg[n]] == n) sg[n]++;
        printf("%d %d\n", n, sg[n]);
    }
}
