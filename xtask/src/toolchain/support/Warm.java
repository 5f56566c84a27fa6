// Built with a Java program, in which System.exit is renamed. It runs that once for each line of standard
// input, with its classes loaded anew. gridjudge_warm.py tells of the files and the reply.
public class GridjudgeMain {
    static final java.util.Map<String, byte[]> CLASSES = new java.util.concurrent.ConcurrentHashMap<>();
    static volatile Integer status;

    static class Exit extends Error {}

    public static void exit(int code) {
        if (status == null) status = code;
        throw new Exit();
    }

    // What a schema calls. edits.c tells of the words that choose its edits.
    static final boolean[] SITES = new boolean[1 << 16];
    static long steps;
    static int first, second;

    static void choose(String[] words) {
        steps = Long.parseLong(words[1]);
        first = Integer.parseInt(words[2]);
        second = Integer.parseInt(words[3]);
        java.util.Arrays.fill(SITES, first == -2);
        for (int index = 4; index < words.length; index++) SITES[Integer.parseInt(words[index])] = true;
    }

    public static boolean at(int site) {
        if (!SITES[site] || first != -2) return SITES[site];
        System.out.println("\n\1".concat(String.valueOf(site)));
        return SITES[site] = false;
    }

    public static boolean is(int edit) {
        return edit == first || edit == second;
    }

    public static void step() {
        if (--steps < 0) exit(1);
    }

    static class Loader extends ClassLoader {
        Loader() {
            super(GridjudgeMain.class.getClassLoader().getParent());
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(GridjudgeMain.class.getName())) return GridjudgeMain.class;
            byte[] bytes = CLASSES.computeIfAbsent(name, GridjudgeMain::read);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    static byte[] read(String name) {
        try {
            String path = name.replace('.', '/').concat(".class");
            return java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(System.getProperty("java.class.path"), path));
        } catch (java.io.IOException error) {
            return null;
        }
    }

    // A program that has exited prints no more, even if it catches our error.
    static class Output extends java.io.FileOutputStream {
        Output() throws java.io.IOException {
            super("../stdin.stdout", true);
        }

        public void write(byte[] bytes, int start, int length) throws java.io.IOException {
            if (status == null) super.write(bytes, start, length);
        }
    }

    static void waitForItsThreads() throws InterruptedException {
        while (status == null && Thread.activeCount() > 1) {
            Thread[] threads = new Thread[64];
            Thread other = null;
            for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
                if (!threads[index].isDaemon() && threads[index] != Thread.currentThread()) other = threads[index];
            }
            if (other == null) return;
            other.join();
        }
    }

    static boolean run(String[] arguments) throws Exception {
        status = null;
        if (arguments.length > 0 && arguments[0].equals("edits")) {
            choose(arguments);
            arguments = new String[0];
        }
        try (java.io.InputStream input = new java.io.FileInputStream("../stdin"); Output output = new Output()) {
            System.setIn(new java.io.BufferedInputStream(input));
            System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(output, 128), true, "UTF-8"));
            try {
                GridjudgeStart.start(arguments, new Loader());
            } catch (Throwable error) {
                if (status == null) status = 1;
            }
            waitForItsThreads();
        }
        return status == null || status == 0;
    }

    public static void main(String[] unused) throws Exception {
        java.io.BufferedReader requests = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.OutputStream replies = new java.io.FileOutputStream(java.io.FileDescriptor.out);
        java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
        for (String request; (request = requests.readLine()) != null; ) {
            long began = clock.getCurrentThreadCpuTime();
            boolean hasEndedWell = run(request.isEmpty() ? new String[0] : request.split(" "));
            long microseconds = (clock.getCurrentThreadCpuTime() - began) / 1000;
            replies.write(new StringBuilder(hasEndedWell ? "1 " : "0 ").append(microseconds).append('\n').toString().getBytes());
        }
    }
}
