public class Main { public static void main(String[] x) {
  int n = 100000;
  StringBuilder out = new StringBuilder(n + "\n");
  for (int i = 0; i < n; i++) out.append(1000000000 - i).append(i + 1 < n ? ' ' : '\n');
  System.out.print(out);
} }
