/* Bricks in plain C: try the four lattices, with a table look-up for each lattice cell and no branch on its contents. */
#include "input.h"

/* By full cells: top left 1, top right 2, bottom left 4, bottom right 8. A zero means that no brick fits. */
static const char DIGITS[16] = {[0] = '.', [15] = '1', [12] = '2', [3] = '3',
                                [14] = '4', [13] = '5', [11] = '6', [7] = '7'};
static unsigned char labels[16][4];

static int lay(const Grid *grid, int overhang_x, int overhang_y, unsigned char *strips) {
  const long width = grid->width, span = width + 2;
  unsigned char *upper = strips, *lower = strips + span;
  for (long y = -overhang_y; y < grid->height; y += 2) {
    memset(strips, '.', 2 * span);
    if (y >= 0) memcpy(upper + overhang_x, grid->bytes + y * grid->stride, width);
    if (y + 1 < grid->height) memcpy(lower + overhang_x, grid->bytes + (y + 1) * grid->stride, width);
    for (long x = 0; x < width + overhang_x; x += 2) {
      /* Bit 4 is set in any digit and clear in '.', so a failed attempt need not be undone. */
      int full = (upper[x] & 16) >> 4 | (upper[x + 1] & 16) >> 3 | (lower[x] & 16) >> 2 | (lower[x + 1] & 16) >> 1;
      if (!DIGITS[full]) return 0;
      memcpy(upper + x, labels[full], 2);
      memcpy(lower + x, labels[full] + 2, 2);
    }
    if (y >= 0) memcpy(grid->bytes + y * grid->stride, upper + overhang_x, width);
    if (y + 1 < grid->height) memcpy(grid->bytes + (y + 1) * grid->stride, lower + overhang_x, width);
  }
  return 1;
}

int main(int argc, char **argv) {
  const Grid grid = read_grid(argc, argv);
  /* The two cells differ in one bit once '.' is taken away. */
  unsigned char stray = 0;
  for (long y = 0; y < grid.height; y++) {
    for (long at = y * grid.stride, end = at + grid.width; at < end; at++) stray |= grid.bytes[at] - '.';
  }
  if (stray != '0' - '.') refuse("not a shape");

  for (int full = 0; full < 16; full++) {
    for (int corner = 0; corner < 4; corner++) labels[full][corner] = full >> corner & 1 ? DIGITS[full] : '.';
  }
  unsigned char *strips = malloc(2 * (grid.width + 2));
  for (int lattice = 0; lattice < 4; lattice++) {
    if (!lay(&grid, lattice >> 1, lattice & 1, strips)) continue;
    return fwrite(grid.bytes, 1, grid.size, stdout) == (size_t)grid.size ? 0 : 2;
  }
}
