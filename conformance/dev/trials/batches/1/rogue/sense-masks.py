"""Breadth-first search. Each monster gets one of sixteen colours from its position,
so that monsters near one step all differ; each cell holds the colours that sense it."""
import re
import sys


def main():
    rows = sys.stdin.read().split()
    width, height = len(rows[0]), len(rows)
    stride = width + 1
    margin = "#" * (stride + 1)
    flat = margin + "#".join(rows) + margin
    around = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    sensed = [0] * len(flat)
    for match in re.finditer(r"[a-zA-Z*&]", flat):
        spot = match.start()
        y, x = divmod(spot - len(margin), stride)
        colour = 1 << (y % 4 * 4 + x % 4)
        for offset in around:
            sensed[spot + offset] |= colour

    waiting = [c in ".$" for c in flat]
    frontier = [flat.index("@")]
    gold = 0
    while frontier:
        following = []
        for cell in frontier:
            if flat[cell] == "$":
                gold += 1
            mask = sensed[cell]
            for offset in around:
                target = cell + offset
                if waiting[target]:
                    if not mask & sensed[target]:
                        waiting[target] = False
                        following.append(target)
        frontier = following
    print(gold)


main()
