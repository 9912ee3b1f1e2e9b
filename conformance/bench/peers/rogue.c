/* The rogue in plain C, with the reference's method: a flood fill that looks legal steps up in a table. */
#include "input.h"

enum { OPEN = 1, MONSTER = 1 << 8, UNKNOWN = 2 };

static const int DX[8] = {-1, 0, 1, -1, 1, -1, 0, 1}, DY[8] = {-1, -1, -1, 0, 0, 1, 1, 1};

int main(int argc, char **argv) {
  const Grid grid = read_grid(argc, argv);
  const long stride = grid.stride, margin = stride + 1;

  uint16_t flags[256];
  uint8_t quiet[256];
  long offsets[8];
  for (int byte = 0; byte < 256; byte++) {
    int is_monster = ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '*' || byte == '&';
    int is_open = byte == '.' || byte == ' ' || byte == '$' || byte == '@';
    flags[byte] = is_monster ? MONSTER : is_open ? OPEN : byte == '#' ? 0 : UNKNOWN;
  }
  for (int monsters = 0; monsters < 256; monsters++) {
    quiet[monsters] = 0xff;
    for (int at = 0; at < 8; at++) {
      for (int step = 0; step < 8; step++) {
        int sensed = abs(DX[at] - DX[step]) <= 1 && abs(DY[at] - DY[step]) <= 1;
        if (monsters >> at & 1 && sensed) quiet[monsters] &= ~(1 << step);
      }
    }
  }
  for (int step = 0; step < 8; step++) offsets[step] = DY[step] * stride + DX[step];

  uint16_t *cells = (uint16_t *)calloc(grid.size + 2 * margin, sizeof *cells) + margin;
  unsigned seen = 0;
  for (long y = 0; y < grid.height; y++) {
    for (long at = y * stride, end = at + grid.width; at < end; at++) seen |= cells[at] = flags[grid.bytes[at]];
  }
  unsigned char *start = memchr(grid.bytes, '@', grid.size);
  if (seen & UNKNOWN || !start) refuse("not a dungeon");

  int32_t *pending = malloc(grid.size * sizeof *pending);
  long count = 0, gold = 0;
  cells[pending[count++] = start - grid.bytes] = 0;
  while (count) {
    long here = pending[--count];
    const uint16_t *above = cells + here - stride, *level = cells + here, *below = cells + here + stride;
    gold += grid.bytes[here] == '$';
    unsigned around = above[-1] | above[0] << 1 | above[1] << 2 | level[-1] << 3 | level[1] << 4 |
                      below[-1] << 5 | below[0] << 6 | below[1] << 7;
    for (unsigned steps = around & quiet[around >> 8]; steps; steps &= steps - 1) {
      cells[pending[count++] = here + offsets[__builtin_ctz(steps)]] = 0;
    }
  }
  printf("%ld\n", gold);
}
