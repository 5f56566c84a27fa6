/* danger-game: paint the board, then 0-1 search with a queue that starts in its own middle. */
#include <stdio.h>

enum { SIDE = 501, CELLS = SIDE * SIDE, CLOSED = 2 };
static char board[SIDE][SIDE];
static struct { int x, y, lost; } queue[2 * CELLS + 1];

static int min(int a, int b) { return a < b ? a : b; }

int main(void) {
    for (int kind = 1, count, x1, y1, x2, y2; kind <= CLOSED && scanf("%d", &count) == 1; kind++)
        while (count-- && scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4)
            for (int x = min(x1, x2); x <= x1 || x <= x2; x++)
                for (int y = min(y1, y2); y <= y1 || y <= y2; y++) board[x][y] = kind;

    board[0][0] = CLOSED;
    for (int head = CELLS, tail = CELLS + 1; head < tail;) {
        int x = queue[head].x, y = queue[head].y, lost = queue[head].lost;
        head++;
        if (x == SIDE - 1 && y == SIDE - 1) return printf("%d\n", lost) < 0;
        for (int way = 0; way < 4; way++) {
            int nx = x + (way == 0) - (way == 1), ny = y + (way == 2) - (way == 3);
            if (nx < 0 || ny < 0 || nx >= SIDE || ny >= SIDE || board[nx][ny] == CLOSED) continue;
            int slot = board[nx][ny] ? tail++ : --head;
            queue[slot].x = nx, queue[slot].y = ny, queue[slot].lost = lost + board[nx][ny];
            board[nx][ny] = CLOSED;
        }
    }
    puts("-1");
}
