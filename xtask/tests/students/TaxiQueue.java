import java.io.*;
import java.util.*;

public class Main {
    static int N, M, fuel, tr, tc;
    static int[][] map, goal;
    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};

    static int pickup() {
        boolean[][] seen = new boolean[N + 1][N + 1];
        PriorityQueue<int[]> q = new PriorityQueue<>((a, b) -> a[2] != b[2] ? a[2] - b[2] : a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
        q.add(new int[] {tr, tc, 0});
        seen[tr][tc] = true;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (map[p[0]][p[1]] > 1) {
                tr = p[0];
                tc = p[1];
                return p[2];
            }
            for (int d = 0; d < 4; d++) {
                int r = p[0] + dr[d], c = p[1] + dc[d];
                if (r < 1 || c < 1 || r > N || c > N || seen[r][c] || map[r][c] == 1) continue;
                seen[r][c] = true;
                q.add(new int[] {r, c, p[2] + 1});
            }
        }
        return -1;
    }

    static int ride(int[] to) {
        int[][] dist = new int[N + 1][N + 1];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {tr, tc});
        dist[tr][tc] = 1;
        while (!q.isEmpty()) {
            int[] p = q.remove();
            for (int d = 0; d < 4; d++) {
                int r = p[0] + dr[d], c = p[1] + dc[d];
                if (r < 1 || c < 1 || r > N || c > N || dist[r][c] > 0 || map[r][c] == 1) continue;
                dist[r][c] = dist[p[0]][p[1]] + 1;
                q.add(new int[] {r, c});
            }
        }
        return dist[to[0]][to[1]] - 1;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        int[] all = new int[3000];
        for (int i = 0; in.nextToken() != StreamTokenizer.TT_EOF; i++) all[i] = (int) in.nval;
        int at = 0;
        N = all[at++];
        M = all[at++];
        fuel = all[at++];
        map = new int[N + 1][N + 1];
        goal = new int[M + 2][];
        for (int r = 1; r <= N; r++) for (int c = 1; c <= N; c++) map[r][c] = all[at++];
        tr = all[at++];
        tc = all[at++];
        for (int i = 2; i < M + 2; i++) {
            map[all[at++]][all[at++]] = i;
            goal[i] = new int[] {all[at++], all[at++]};
        }
        for (int i = 0; i < M; i++) {
            int go = pickup();
            if (go < 0) { fuel = -1; break; }
            int[] to = goal[map[tr][tc]];
            map[tr][tc] = 0;
            int len = ride(to);
            if (len < 0) { fuel = -1; break; }
            fuel -= go + len;
            if (fuel < 0) { fuel = -1; break; }
            fuel += len * 2;
            tr = to[0];
            tc = to[1];
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(fuel);
        out.flush();
    }
}
