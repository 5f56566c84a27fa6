// Built with a Java program. It runs that on a stack of STACK_BYTES, and writes where it is to standard
// error every few milliseconds. stack_samples.rs is the other side.
class GridjudgeMain {
    static void describe(long stack, StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if ("FILE_NAME".equals(frame.getFileName()) && !frame.getClassName().contains("Gridjudge")) {
                System.err.println("\nsample " + stack + " " + frame.getLineNumber());
                return;
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Thread program = new Thread(null, () -> {
            try {
                GridjudgeStart.start(arguments, ClassLoader.getSystemClassLoader());
            } catch (StackOverflowError error) {
                describe(STACK_BYTESL, error.getStackTrace());
            } catch (Throwable error) {
                return;
            }
        }, "program", STACK_BYTESL);
        // A thread's own getStackTrace would copy all of a stack that is millions of calls deep.
        java.lang.management.ThreadMXBean threads = java.lang.management.ManagementFactory.getThreadMXBean();
        program.start();
        while (program.isAlive()) {
            program.join(20);
            java.lang.management.ThreadInfo info = threads.getThreadInfo(program.getId(), 64);
            if (info != null) describe(0, info.getStackTrace());
        }
    }
}
