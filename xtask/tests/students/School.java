import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] shut;

    static void close(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m) return;
        shut[r][c] = true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        shut = new boolean[n][m];
        for (int k = in.nextInt(); k > 0; k--) {
            int r = in.nextInt() - 1, c = in.nextInt() - 1, d = in.nextInt();
            close(r, c);
            for (int i = 0; i < d; i++) {
                close(r - d + i, c + i);
                close(r + i, c + d - i);
                close(r + d - i, c - i);
                close(r - i, c - d + i);
            }
        }
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 0});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == n - 1 && p[1] == m - 1) {
                System.out.println("YES\n" + p[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int r = p[0] + dr[k], c = p[1] + dc[k];
                if (r < 0 || c < 0 || r >= n || c >= m || shut[r][c]) continue;
                shut[r][c] = true;
                q.add(new int[] {r, c, p[2] + 1});
            }
        }
        System.out.println("NO");
    }
}
