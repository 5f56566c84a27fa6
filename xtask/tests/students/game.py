from collections import deque

board = [[0] * 501 for _ in range(501)]
for kind in (1, 2):
    for _ in range(int(input())):
        x1, y1, x2, y2 = map(int, input().split())
        for x in range(min(x1, x2), max(x1, x2) + 1):
            for y in range(min(y1, y2), max(y1, y2) + 1):
                board[x][y] = kind


def bfs():
    seen = [[False] * 501 for _ in range(501)]
    q = deque([(0, 0, 0)])
    while q:
        x, y, life = q.popleft()
        if x == 500 and y == 500:
            return life
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx <= 500 and 0 <= ny <= 500 and not seen[nx][ny] and board[nx][ny] != 2:
                seen[nx][ny] = True
                if board[nx][ny] == 0:
                    q.appendleft((nx, ny, life))
                else:
                    q.append((nx, ny, life + 1))
    return -1


print(bfs())
