import heapq

cost = [[0] * 501 for _ in range(501)]
for mark in (1, -1):
    for _ in range(int(input())):
        a, b, c, d = map(int, input().split())
        a, c = sorted((a, c))
        b, d = sorted((b, d))
        for x in range(a, c + 1):
            cost[x][b:d + 1] = [mark] * (d + 1 - b)

best = [[10 ** 9] * 501 for _ in range(501)]
best[0][0] = 0
heap = [(best[0][0], 0, 0)]
while heap:
    lost, x, y = heapq.heappop(heap)
    for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= nx < 501 and 0 <= ny < 501 and cost[nx][ny] >= 0 and lost + cost[nx][ny] < best[nx][ny]:
            best[nx][ny] = lost + cost[nx][ny]
            heapq.heappush(heap, (best[nx][ny], nx, ny))
print(best[500][500] if best[500][500] < 10 ** 9 else -1)
