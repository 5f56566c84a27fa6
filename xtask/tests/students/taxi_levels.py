from collections import deque

N, M, fuel = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(N)]
x, y = map(lambda v: int(v) - 1, input().split())
guests = {}
for _ in range(M):
    a, b, c, d = map(lambda v: int(v) - 1, input().split())
    guests[a, b] = (c, d)


def search(start, wanted):
    seen = {start}
    q = deque([(*start, 0)])
    found = []
    while q:
        r, c, d = q.popleft()
        if found and d > found[0][0]:
            break
        if (r, c) in wanted:
            found.append((d, r, c))
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < N and 0 <= nc < N and not wall[nr][nc] and (nr, nc) not in seen:
                seen.add((nr, nc))
                q.append((nr, nc, d + 1))
    return sorted(found)


def solve(x, y, fuel):
    for _ in range(M):
        near = search((x, y), guests)
        if not near: return -1
        d, x, y = near[0]
        goal = guests.pop((x, y))
        way = search((x, y), [goal])
        if not way: return -1
        e, x, y = way[0]
        if fuel < d + e:
            return -1
        fuel = fuel - d + e
    return fuel


print(solve(x, y, fuel))
