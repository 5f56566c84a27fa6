# Baekjoon 1012, with a slip that the samples don't show.
import sys

sys.setrecursionlimit(10000)
DX, DY = [1, -1, 0, 0], [0, 0, 1, -1]


def clear(x, y):
    cabbages.remove((x, y))
    for i in range(3):
        if (x + DX[i], y + DY[i]) in cabbages:
            clear(x + DX[i], y + DY[i])


for _ in range(int(input())):
    m, n, k = map(int, input().split())
    cabbages = {tuple(map(int, input().split())) for _ in range(k)}
    worms = 0
    while cabbages:
        clear(*min(cabbages))
        worms += 1
    print(worms)
