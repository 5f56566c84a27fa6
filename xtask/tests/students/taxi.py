import sys
from collections import deque
input = sys.stdin.readline

n, m, fuel = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
x, y = [int(v) - 1 for v in input().split()]
people = [[int(v) - 1 for v in input().split()] for _ in range(m)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def bfs(sx, sy):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        cx, cy = q.popleft()
        for i in range(4):
            nx, ny = cx + dx[i], cy + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0 and dist[nx][ny] == -1:
                dist[nx][ny] = dist[cx][cy] + 1
                q.append((nx, ny))
    return dist


while people:
    dist = bfs(x, y)
    people.sort(key=lambda p: (dist[p[0]][p[1]], p[0], p[1]))
    a, b, x, y = people.pop(0)
    go = dist[a][b]
    ride = bfs(a, b)[x][y]
    if go == -1 or ride == -1 or go + ride > fuel:
        fuel = -1
        break
    fuel += ride - go
print(fuel)
