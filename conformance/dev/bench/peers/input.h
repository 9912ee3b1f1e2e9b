/* What both C peers share: the input file, read whole, as a rectangle of LF-terminated rows. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  unsigned char *bytes;
  long size, width, height, stride;
} Grid;

static void refuse(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  exit(2);
}

static Grid read_grid(int argc, char **argv) {
  struct stat status;
  int file = argc == 2 ? open(argv[1], O_RDONLY) : -1;
  if (file < 0 || fstat(file, &status) < 0) refuse("expected one readable file");
  Grid grid = {.bytes = malloc(status.st_size), .size = status.st_size};
  for (long done = 0, count; done < grid.size; done += count) {
    if ((count = read(file, grid.bytes + done, grid.size - done)) <= 0) refuse("cannot read");
  }
  unsigned char *newline = memchr(grid.bytes, '\n', grid.size);
  if (!newline) refuse("no row");
  grid.width = newline - grid.bytes;
  grid.stride = grid.width + 1;
  grid.height = grid.size / grid.stride;
  if (grid.size % grid.stride) refuse("not a rectangle");
  for (long end = grid.width; end < grid.size; end += grid.stride) {
    if (grid.bytes[end] != '\n') refuse("not a rectangle");
  }
  return grid;
}
