package banrye;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Runs a learner's solution or main, with fresh statics for each case. */
final class Driver extends Thread implements Thread.UncaughtExceptionHandler {
    private static final long STACK_BYTES = Long.parseLong(System.getenv("BANRYE_STACK"));
    private static final long DEEP_STACK_BYTES = Long.parseLong(System.getenv("BANRYE_DEEP_STACK"));

    private final boolean isFunction = "function".equals(System.getenv("BANRYE_STYLE"));
    private final String[] arguments;
    private final Bundle bundle;
    private final ClassLoader firstLoader;
    /** Every method that may be the one to call, the likeliest first. */
    private final List<Method> entries = new ArrayList<>();
    private boolean hasStatics;
    /** Null where each case gets new classes. */
    private Statics statics;
    /** What ended one of the program's own threads. */
    private volatile Throwable uncaught;

    private Driver(String[] arguments) throws IOException {
        super(new ThreadGroup("program"), null, "main", STACK_BYTES);
        this.arguments = arguments;
        bundle = Bundle.read("../classes.bin");
        firstLoader = bundle.newLoader();
    }

    public static void main(String[] arguments) throws IOException {
        Protocol.flushAtExit();
        if (System.getenv("BANRYE_EARLY") != null) {
            Protocol.awaitLine();
        }
        new Driver(arguments).start();
    }

    @Override
    public void run() {
        try {
            inspect();
            if (entries.isEmpty()) {
                Protocol.reply('C', 0, isFunction ? "{\"code\":\"no-solution\"}" : "{\"code\":\"no-main\"}");
                return;
            }
            Protocol.reply('R', 0, "{}");
            Thread.setDefaultUncaughtExceptionHandler(this);
            if ("direct".equals(System.getenv("BANRYE_MODE"))) {
                System.setOut(Protocol.newStdout());
                call(entries.get(0), mainArguments(), false);
            } else {
                serve();
            }
        } catch (IOException | ReflectiveOperationException | InterruptedException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (thread == this) {
            error.printStackTrace();
        }
        uncaught = error;
    }

    private void inspect() throws ClassNotFoundException {
        hasStatics = bundle.mentions("<clinit>");
        for (String name : bundle.classes.keySet()) {
            Class<?> type = Class.forName(name, false, firstLoader);
            for (Field field : type.getDeclaredFields()) {
                hasStatics |= Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers());
            }
            for (Method method : type.getDeclaredMethods()) {
                if (isFunction ? method.getName().equals("solution") : isMain(method)) {
                    int place = 0;
                    while (place < entries.size() && likelihood(entries.get(place)) >= likelihood(method)) {
                        place++;
                    }
                    entries.add(place, method);
                }
            }
        }
    }

    /** Since Java 25, main need not be static or take anything. */
    private static boolean isMain(Method method) {
        String version = System.getProperty("java.specification.version");
        boolean mayBeShort = !version.startsWith("1.") && Integer.parseInt(version) >= 25;
        return method.getName().equals("main")
                && (isClassic(method) || mayBeShort && (takesStrings(method) || method.getParameterCount() == 0));
    }

    private static boolean takesStrings(Method method) {
        return method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class;
    }

    private static boolean isClassic(Method main) {
        return takesStrings(main) && Modifier.isStatic(main.getModifiers());
    }

    private Object[] mainArguments() {
        return takesStrings(entries.get(0)) ? new Object[] {arguments} : new Object[0];
    }

    private int likelihood(Method method) {
        boolean isInJudgesClass = method.getDeclaringClass().getSimpleName().equals(isFunction ? "Solution" : "Main");
        return (!isFunction && isClassic(method) ? 4 : 0) + (isInJudgesClass ? 2 : 0)
                + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    private void serve() throws IOException, ReflectiveOperationException, InterruptedException {
        // A failure is confirmed on the classes as they were compiled, and probes watch their first values.
        if (hasStatics && entries.size() == 1 && "warm".equals(System.getenv("BANRYE_MODE")) && !Protocol.IS_TRACED) {
            statics = Statics.of(bundle, entries.get(0).getDeclaringClass());
        }
        for (String[] lines = Protocol.nextRequest(); lines != null; lines = Protocol.nextRequest()) {
            for (String line : lines) {
                String stdin = isFunction ? "" : new Json(line).string();
                System.setIn(new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8)));
                System.setOut(Protocol.newStdout());
                if (isFunction) {
                    callSolution(line);
                } else {
                    call(withFreshStatics(entries.get(0)), mainArguments(), true);
                }
            }
        }
    }

    private void callSolution(String line) throws IOException, ReflectiveOperationException, InterruptedException {
        for (Method entry : entries) {
            Object[] values;
            try {
                values = new Json(line).arguments(entry.getGenericParameterTypes());
            } catch (RuntimeException misfit) {
                continue;
            }
            if (!call(withFreshStatics(entry), values, true)) {
                callOnDeepStack(line);
            }
            return;
        }
        Protocol.reply('E', 0, "{\"code\":\"signature\"}");
    }

    /** How deep the judge's tests go is not known, so the answer still counts, and the report warns. */
    private void callOnDeepStack(String line) throws InterruptedException {
        Thread deep = new Thread(null, () -> {
            try {
                callSolution(line);
            } catch (IOException | ReflectiveOperationException | InterruptedException error) {
                error.printStackTrace();
                System.exit(1);
            }
        }, "main", DEEP_STACK_BYTES);
        deep.start();
        deep.join();
    }

    /** Classes without statics have nothing to reset, and stay compiled. */
    private Method withFreshStatics(Method entry) throws ReflectiveOperationException {
        if (!hasStatics) {
            return entry;
        }
        ClassLoader loader = statics == null ? bundle.newLoader() : statics.loader;
        Class<?> owner = loader.loadClass(entry.getDeclaringClass().getName());
        return owner.getDeclaredMethod(entry.getName(), entry.getParameterTypes());
    }

    /** False, with no reply, if `solution` overflowed the stack that the judge gives it. */
    private boolean call(Method method, Object[] values, boolean isServing) throws IOException, InterruptedException {
        long start = System.nanoTime();
        uncaught = null;
        try {
            if (statics != null) {
                statics.reset();
            }
            method.setAccessible(true);
            Object owner = Modifier.isStatic(method.getModifiers()) ? null : instantiate(method.getDeclaringClass());
            Object answer = method.invoke(owner, values);
            if (isFunction) {
                long nanoseconds = System.nanoTime() - start;
                if (currentThread() != this) {
                    Protocol.reply('D', 0, "{}");
                }
                Protocol.reply('A', nanoseconds, Json.write(answer));
                return true;
            }
            joinItsThreads();
            if (uncaught != null) {
                throw new InvocationTargetException(uncaught);
            } else if (isServing) {
                Protocol.reply('X', System.nanoTime() - start, "0");
            }
        } catch (InvocationTargetException thrown) {
            if (isFunction && currentThread() == this && thrown.getCause() instanceof StackOverflowError) {
                return false;
            }
            Protocol.reply('E', System.nanoTime() - start, Protocol.complaint(thrown.getCause()));
        } catch (ReflectiveOperationException | Error thrown) {
            Protocol.reply('E', System.nanoTime() - start, Protocol.complaint(thrown));
        }
        return true;
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
    }

    private void joinItsThreads() throws InterruptedException {
        Thread[] threads = new Thread[getThreadGroup().activeCount() + 8];
        getThreadGroup().enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != this && !thread.isDaemon()) {
                thread.join();
                joinItsThreads();
                return;
            }
        }
    }
}
