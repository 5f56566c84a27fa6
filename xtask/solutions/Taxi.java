// start-taxi: one search from the taxi and one from the pickup, for each passenger.
import java.util.*;

public class Taxi {
    static int side;
    static boolean[] wall;

    static int[] distancesFrom(int start) {
        int[] distance = new int[side * side];
        Arrays.fill(distance, -1);
        distance[start] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int cell = queue.poll();
            for (int[] step : new int[][] {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                int row = cell / side + step[0], column = cell % side + step[1];
                if (row < 0 || row >= side || column < 0 || column >= side) continue;
                int next = row * side + column;
                if (wall[next] || distance[next] >= 0) continue;
                distance[next] = distance[cell] + 1;
                queue.add(next);
            }
        }
        return distance;
    }

    static int readCell(Scanner in) {
        return (in.nextInt() - 1) * side + in.nextInt() - 1;
    }

    static int solve(Scanner in) {
        side = in.nextInt();
        int passengers = in.nextInt(), fuel = in.nextInt();
        wall = new boolean[side * side];
        for (int cell = 0; cell < wall.length; cell++) wall[cell] = in.nextInt() == 1;
        int taxi = readCell(in);
        // Sorted by pickup, which is the order of the tie-break.
        TreeMap<Integer, Integer> waiting = new TreeMap<>();
        for (int i = 0; i < passengers; i++) waiting.put(readCell(in), readCell(in));

        while (!waiting.isEmpty()) {
            int[] approach = distancesFrom(taxi);
            int pickup = waiting.firstKey();
            for (int cell : waiting.keySet()) if (approach[cell] < approach[pickup]) pickup = cell;
            taxi = waiting.remove(pickup);
            int ride = distancesFrom(pickup)[taxi];
            if (approach[pickup] < 0 || ride < 0 || approach[pickup] + ride > fuel) return -1;
            fuel += ride - approach[pickup];
        }
        return fuel;
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
