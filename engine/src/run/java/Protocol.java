package banrye;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The driver's side of the protocol that protocol.rs describes. */
final class Protocol {
    static final String FILE_NAME = "Solution.java";
    static final boolean IS_TRACED = System.getenv("BANRYE_TRACED") != null;

    private static final String MARK = System.getenv("BANRYE_MARK");
    private static final OutputStream OUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
        @Override
        public void close() throws IOException {
            // Programs close their writers, and we still have to reply.
            flush();
        }
    };
    private static BufferedReader requests;

    private Protocol() {}

    static PrintStream newStdout() throws IOException {
        return new PrintStream(OUT, false, "UTF-8");
    }

    static void flushAtExit() {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                try {
                    endTrace();
                    OUT.flush();
                } catch (IOException gone) {
                    // Nobody is listening any more.
                }
            }
        });
    }

    static void reply(char kind, long nanoseconds, String payload) throws IOException {
        endTrace();
        OUT.write((MARK + " " + kind + " " + nanoseconds / 1000 + " " + payload + "\n").getBytes(StandardCharsets.UTF_8));
        OUT.flush();
    }

    private static void endTrace() throws IOException {
        if (IS_TRACED) {
            Probes.endCase();
        }
    }

    /** Null at the end. */
    static String awaitLine() throws IOException {
        if (requests == null) {
            requests = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
        }
        return requests.readLine();
    }

    /** Each case's line of JSON; null at the end. */
    static String[] nextRequest() throws IOException {
        String count = awaitLine();
        if (count == null) {
            return null;
        }
        String[] lines = new String[Integer.parseInt(count)];
        for (int at = 0; at < lines.length; at++) {
            lines[at] = awaitLine();
        }
        return lines;
    }

    static String complaint(String code, String message, List<Long> lines) {
        return "{\"code\":\"" + code + "\",\"message\":" + Json.write(message) + ",\"lines\":" + Json.write(lines) + "}";
    }

    /** The error with the lines of the program's own file, innermost first. */
    static String complaint(Throwable error) {
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            return complaint(error.getCause());
        }
        List<Long> lines = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (FILE_NAME.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                lines.add((long) frame.getLineNumber());
            }
        }
        return complaint(error instanceof OutOfMemoryError ? "memory" : "", error.toString(), lines);
    }
}
