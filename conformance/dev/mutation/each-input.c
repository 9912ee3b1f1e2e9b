/* Linked into a solver, this runs its main() once for each line of the file $INPUTS, in a fork of its own: far
 * cheaper than starting it anew. Slashes in a line stand for line ends. For each it prints one line: "+" and the
 * output with its line ends as slashes, or "-" if the solver died or ran out of time. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CPU_SECONDS = 1, MOST_OUTPUT = 1 << 22, MOST_MEMORY = 1 << 30 };

static char buffer[MOST_OUTPUT + 2];

static void limit(int resource, rlim_t most) {
    struct rlimit both = {most, most};
    setrlimit(resource, &both);
}

static void empty(int file) {
    if (ftruncate(file, 0) || lseek(file, 0, SEEK_SET)) _exit(EXIT_FAILURE);
}

static void put(int file, size_t length) {
    if (write(file, buffer, length) != (ssize_t)length) _exit(EXIT_FAILURE);
}

__attribute__((constructor)) static void run_each_input(void) {
    struct stat about;
    int inputs = open(getenv("INPUTS"), O_RDONLY), in = fileno(tmpfile()), out = fileno(tmpfile());
    if (fstat(inputs, &about)) _exit(EXIT_FAILURE);
    const char *next = mmap(NULL, about.st_size, PROT_READ, MAP_SHARED, inputs, 0), *end = next + about.st_size;
    limit(RLIMIT_CORE, 0);
    while (next < end) {
        size_t length = 0;
        do buffer[length++] = *next == '/' ? '\n' : *next;
        while (*next++ != '\n');
        empty(in);
        empty(out);
        put(in, length);
        lseek(in, 0, SEEK_SET);
        if (fork() == 0) {
            dup2(in, STDIN_FILENO);
            dup2(out, STDOUT_FILENO);
            limit(RLIMIT_CPU, CPU_SECONDS);
            limit(RLIMIT_FSIZE, MOST_OUTPUT);
            limit(RLIMIT_AS, MOST_MEMORY);
            return;
        }
        int status = 1;
        wait(&status);
        length = status ? 0 : pread(out, buffer + 1, MOST_OUTPUT, 0);
        buffer[0] = status ? '-' : '+';
        for (size_t at = 1; at <= length; at++) buffer[at] = buffer[at] == '\n' ? '/' : buffer[at] == '/' ? '?' : buffer[at];
        buffer[length + 1] = '\n';
        put(STDOUT_FILENO, length + 2);
    }
    _exit(EXIT_SUCCESS);
}
