// Starts a Java program as `java` would. Since Java 25, its main may take no arguments, or need an object.
class GridjudgeStart {
    static java.lang.reflect.Method find(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            return program.getDeclaredMethod("main");
        }
    }

    static void start(String[] arguments, ClassLoader loader) throws Throwable {
        Class<?> program = Class.forName("MAIN_CLASS", true, loader);
        java.lang.reflect.Method main = find(program);
        main.setAccessible(true);
        Object object = null;
        if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            object = constructor.newInstance();
        }
        try {
            main.invoke(object, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (java.lang.reflect.InvocationTargetException error) {
            throw error.getCause();
        }
    }
}
