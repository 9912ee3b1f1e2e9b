/* The rogue in plain C, with the reference's method: a flood fill that tests a 3 x 3 window of cells at once. */
#include "input.h"

enum { OPEN = 1, MONSTER = 8, HAS_GOLD = 128, UNKNOWN = 2, WINDOW = 0x070707 };

/* OPEN and MONSTER for three cells of a row. On a little-endian machine the leftmost is in the low byte. */
static unsigned row_at(const uint8_t *left) {
  uint32_t word;
  memcpy(&word, left, sizeof word);
  return word & 0x090909;
}

int main(int argc, char **argv) {
  const Grid grid = read_grid(argc, argv);
  const long stride = grid.stride, margin = stride + 1;

  uint8_t flags[256];
  long offsets[24];
  for (int byte = 0; byte < 256; byte++) {
    int is_monster = ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '*' || byte == '&';
    int is_open = byte == '.' || byte == ' ' || byte == '@';
    flags[byte] = is_monster ? MONSTER : is_open ? OPEN : byte == '$' ? OPEN | HAS_GOLD : byte == '#' ? 0 : UNKNOWN;
  }
  for (int bit = 0; bit < 24; bit++) offsets[bit] = (bit % 8 - 1) * stride + bit / 8 - 1;

  uint8_t *cells = (uint8_t *)calloc(grid.size + 2 * margin + 1, 1) + margin;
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
    const uint8_t *left = cells + here - 1;
    unsigned around = row_at(left - stride) | row_at(left) << 1 | row_at(left + stride) << 2;
    unsigned monsters = around >> 3 & WINDOW, in_line = monsters | monsters << 1 | monsters >> 1;
    for (unsigned steps = around & WINDOW & ~(in_line | in_line << 8 | in_line >> 8); steps; steps &= steps - 1) {
      long there = pending[count++] = here + offsets[__builtin_ctz(steps)];
      gold += cells[there] >> 7;
      cells[there] = 0;
    }
  }
  printf("%ld\n", gold);
}
