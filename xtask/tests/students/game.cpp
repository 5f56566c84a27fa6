#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

int board[501][501], best[501][501];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

int main() {
    for (int kind = 1, n; kind <= 2; kind++) {
        cin >> n;
        while (n--) {
            int x1, y1, x2, y2;
            cin >> x1 >> y1 >> x2 >> y2;
            if (x1 > x2) swap(x1, x2);
            if (y1 > y2) swap(y1, y2);
            for (int x = x1; x <= x2; x++)
                for (int y = y1; y <= y2; y++) board[x][y] = kind;
        }
    }
    fill(&best[0][0], &best[0][0] + 501 * 501, 1e9);
    deque<pair<int, int>> q{{0, 0}};
    best[0][0] = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop_front();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || ny < 0 || nx > 500 || ny > 500 || board[nx][ny] == 2) continue;
            if (best[nx][ny] != 1e9) continue;
            best[nx][ny] = best[x][y] + board[nx][ny];
            if (board[nx][ny]) q.push_back({nx, ny});
            else q.push_front({nx, ny});
        }
    }
    cout << (best[500][500] == 1e9 ? -1 : best[500][500]) << '\n';
}
