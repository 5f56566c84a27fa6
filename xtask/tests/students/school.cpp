#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int N, M, K;
int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
vector<vector<int>> a;

bool inside(int r, int c) { return r >= 1 && r <= N && c >= 1 && c <= M; }
void mark(int r, int c) { if (inside(r, c)) a[r][c] = -1; }

int main() {
    scanf("%d %d %d", &N, &M, &K);
    a.assign(N + 1, vector<int>(M + 1));
    while (K--) {
        int R, C, D;
        scanf("%d %d %d", &R, &C, &D);
        for (int i = 0; i <= D; i++) {
            int j = D - i;
            mark(R - i, C - j), mark(R - i, C + j);
            mark(R + i, C - j), mark(R + i, C + j);
        }
    }
    queue<pair<int, int>> q;
    q.push({1, 1});
    a[1][1] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (!inside(nr, nc) || a[nr][nc] != 0) continue;
            a[nr][nc] = a[r][c] + 1;
            q.push({nr, nc});
        }
    }
    if (a[N][M] > 0) printf("YES\n%d\n", a[N][M] - 1);
    else puts("NO");
}
