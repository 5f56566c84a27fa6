// Built with a Java program, which then prints through a buffer and reads without regular expressions.
class GridjudgeMain {
    public static void main(String[] arguments) throws Throwable {
        java.io.OutputStream file = new java.io.FileOutputStream(java.io.FileDescriptor.out);
        System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(file, 1 << 16), false, "UTF-8"));
        Runtime.getRuntime().addShutdownHook(new Thread(System.out::flush));
        GridjudgeStart.start(arguments, ClassLoader.getSystemClassLoader());
    }
}

class GridjudgeScanner implements AutoCloseable {
    final String text;
    int at;

    GridjudgeScanner(java.io.InputStream input) {
        try {
            // Java 8 has no readAllBytes.
            java.io.ByteArrayOutputStream all = new java.io.ByteArrayOutputStream();
            byte[] block = new byte[1 << 16];
            for (int count; (count = input.read(block)) > 0; ) all.write(block, 0, count);
            text = all.toString("UTF-8");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    int afterSpace() {
        int start = at;
        while (start < text.length() && text.charAt(start) <= ' ') start++;
        return start;
    }

    String next() {
        int start = at = afterSpace();
        while (at < text.length() && text.charAt(at) > ' ') at++;
        return text.substring(start, at);
    }

    String nextLine() {
        int start = at;
        while (at < text.length() && text.charAt(at) != '\n') at++;
        return text.substring(start, at++);
    }

    boolean hasNext() { return afterSpace() < text.length(); }
    boolean hasNextInt() { return hasNext(); }
    boolean hasNextLine() { return at < text.length(); }
    int nextInt() { return Integer.parseInt(next()); }
    long nextLong() { return Long.parseLong(next()); }
    double nextDouble() { return Double.parseDouble(next()); }
    public void close() {}
}
