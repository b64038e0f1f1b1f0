// E&D, as a contestant would tabulate it.
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char **argv) {
    int last = atoi(argv[1]);
    std::vector<std::vector<int>> sg(last + 1, std::vector<int>(last + 1));
    std::vector<int> seen(2 * last + 2, -1);
    int stamp = 0;
    // A move lowers the larger pile.
    for (int larger = 0; larger <= last; larger++)
        for (int i = 0; i <= 2 * larger; i++, stamp++) {
            int a = i <= larger ? i : larger, b = i <= larger ? larger : i - larger - 1;
            for (int p : {a, b})
                for (int k = 1; k < p; k++) seen[sg[k][p - k]] = stamp;
            while (seen[sg[a][b]] == stamp) sg[a][b]++;
        }
    for (int a = 0; a <= last; a++)
        for (int b = 0; b <= last; b++) printf("%d %d %d\n", a, b, sg[a][b]);
}
