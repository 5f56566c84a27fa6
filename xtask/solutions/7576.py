# Too slow for 7576: it looks at the whole box once for each day.
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
day = 1
while True:
    ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == day]
    if not ripe:
        break
    day += 1
    for r, c in ripe:
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = day
print(-1 if any(0 in row for row in box) else max(day - 2, 0))
