#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int N, M, F, tr, tc, wall[22][22], who[22][22], d[22][22], gr[402], gc[402];
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};

// Moves the taxi to the nearest passenger (id 0) or to id's destination.
int go(int id) {
    memset(d, -1, sizeof d);
    queue<pair<int, int>> q;
    q.push({tr, tc});
    d[tr][tc] = 0;
    int best = -1;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        if (best != -1 && d[r][c] > best) break;
        if (id ? r == gr[id] && c == gc[id] : who[r][c] > 0) {
            if (best == -1 || r < tr || (r == tr && c < tc)) best = d[r][c], tr = r, tc = c;
        }
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 1 || nc < 1 || nr > N || nc > N || wall[nr][nc] || d[nr][nc] != -1) continue;
            d[nr][nc] = d[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return best;
}

int main() {
    scanf("%d %d %d", &N, &M, &F);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &wall[i][j]);
    scanf("%d %d", &tr, &tc);
    for (int i = 1, r, c; i <= M; i++) {
        scanf("%d %d %d %d", &r, &c, &gr[i], &gc[i]);
        who[r][c] = i;
    }
    for (int i = 0; i < M; i++) {
        int a = go(0);
        if (a < 0) return puts("-1"), 0;
        int id = who[tr][tc];
        who[tr][tc] = 0;
        int b = go(id);
        if (b < 0) return puts("-1"), 0;
        F -= a + b;
        if (F < 0) return puts("-1"), 0;
        F += 2 * b;
    }
    printf("%d\n", F);
}
