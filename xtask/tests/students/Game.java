import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int[][] map = new int[501][501];
        for (int kind = 1; kind <= 2; kind++) {
            for (int n = in.nextInt(); n > 0; n--) {
                int x1 = in.nextInt(), y1 = in.nextInt(), x2 = in.nextInt(), y2 = in.nextInt();
                for (int x = Math.min(x1, x2); x <= Math.max(x1, x2); x++)
                    for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) map[x][y] = kind;
            }
        }
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        boolean[][] visited = new boolean[501][501];
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[2] - b[2]);
        pq.add(new int[] {0, 0, 0});
        int answer = -1;
        while (!pq.isEmpty() && answer < 0) {
            int[] now = pq.poll();
            if (now[0] == 500 && now[1] == 500) answer = now[2];
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d];
                if (x < 0 || y < 0 || x > 500 || y > 500 || visited[x][y] || map[x][y] == 2) continue;
                visited[x][y] = true;
                pq.add(new int[] {x, y, now[2] + map[x][y]});
            }
        }
        System.out.println(answer);
    }
}
