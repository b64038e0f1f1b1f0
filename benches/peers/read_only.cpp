// The floor: reads its input and does nothing with it.
#include <unistd.h>

int main() {
    static char buffer[1 << 16];
    while (read(0, buffer, sizeof buffer) > 0) {}
}
