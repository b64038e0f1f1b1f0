// Runs a program, and prints its CPU milliseconds and peak kilobytes on standard error.
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **arguments) {
    if (fork() == 0) {
        execvp(arguments[1], arguments + 1);
        _exit(127);
    }
    int status;
    rusage usage;
    wait3(&status, 0, &usage);
    auto milliseconds = [](timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; };
    fprintf(stderr, "\n%f %ld", milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
