"""Move the whole frontier at once, one direction at a time, with set arithmetic."""
import re
import sys


def main():
    rows = [r for r in sys.stdin.read().splitlines() if r]
    stride = len(rows[0]) + 2
    flat = "##".join(rows)
    unseen = {i for i, c in enumerate(flat) if c in ". $"}
    monsters = [m.start() for m in re.finditer(r"[a-zA-Z*&]", flat)]
    ring = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]

    moves = []
    for dx, dy in ring:
        # where a monster must stand, seen from the origin, to sense both ends
        both = [y * stride + x for x, y in ring if max(abs(x - dx), abs(y - dy)) == 1]
        banned = bytearray(len(flat) + 2 * stride + 4)
        for offset in both:
            for m in monsters:
                banned[m - offset] = 1
        moves.append((dy * stride + dx, banned))

    frontier = {flat.index("@")}
    while frontier:
        frontier = {p + step for step, banned in moves for p in frontier if not banned[p]} & unseen
        unseen -= frontier
    print(flat.count("$") - sum(flat[p] == "$" for p in unseen))


main()
