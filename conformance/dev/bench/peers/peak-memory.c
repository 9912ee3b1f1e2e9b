/* peak-memory FILE COMMAND...: runs the command and writes its peak resident memory, in bytes, to the file. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define UNIT 1L
#else
#define UNIT 1024L
#endif

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  if (fork() == 0) {
    execvp(argv[2], argv + 2);
    _exit(127);
  }
  int status;
  struct rusage usage;
  FILE *file = fopen(argv[1], "w");
  if (wait4(-1, &status, 0, &usage) < 0 || !file) return 2;
  fprintf(file, "%ld\n", usage.ru_maxrss * UNIT);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 2;
}
