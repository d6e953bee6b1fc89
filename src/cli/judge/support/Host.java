package reckon;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

/**
 * Plays one game after another in this JVM. warm.rs has the protocol. Each game loads the solver's
 * classes anew, so its static fields start afresh. This file keeps to Java 8.
 */
public final class Host {
    private static final PrintStream STDOUT = System.out;
    private static final PrintStream STDERR = System.err;
    private static final Locale LOCALE = Locale.getDefault();
    private static final Properties PROPERTIES = System.getProperties();
    private static final ClassLoader JDK_CLASSES = ClassLoader.getSystemClassLoader().getParent();

    /** Holds every thread of the solver, and ends those that the game's end has stopped in silence. */
    private static final ThreadGroup SOLVER_THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof GameOver)) super.uncaughtException(thread, error);
        }
    };

    private static volatile int exitCode;

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new FileReader(arguments[1]));
        PrintStream replies = new PrintStream(new FileOutputStream(arguments[2]), true);
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String[] fields = request.split("\t");
            resetSystem(Arrays.copyOfRange(fields, 1, fields.length));
            URL[] classes = {new File(fields[0], "out").toURI().toURL()};
            try (URLClassLoader loader = new URLClassLoader(classes, JDK_CLASSES)) {
                Method main = findMain(Class.forName(arguments[0], false, loader));
                if (main == null) {
                    replies.println("declined");
                    return;
                }
                replies.println("started");
                play(main, Arrays.copyOfRange(arguments, 3, arguments.length));
            }
            STDOUT.flush();
            replies.println("exited " + exitCode);
        }
    }

    /** Undoes what a game may have changed in the JDK's classes. The variables become properties. */
    private static void resetSystem(String[] variables) {
        System.setIn(new BufferedInputStream(new GameInput()));
        System.setOut(new PrintStream(new GameOutput(STDOUT), true));
        System.setErr(new PrintStream(new GameOutput(STDERR), true));
        System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(LOCALE);
        for (String variable : variables) {
            String[] nameAndValue = variable.split("=", 2);
            System.setProperty(nameAndValue[0], nameAndValue[1]);
        }
    }

    /** Null unless the class has the usual kind of main method. */
    private static Method findMain(Class<?> solver) {
        try {
            Method main = solver.getMethod("main", String[].class);
            main.setAccessible(true);
            return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class ? main : null;
        } catch (NoSuchMethodException error) {
            return null;
        }
    }

    /** Returns once no thread of the solver is left, so that none can disturb the next game. */
    private static void play(Method main, String[] arguments) throws InterruptedException {
        exitCode = 0;
        Runnable solver = () -> {
            try {
                main.invoke(null, (Object) arguments);
            } catch (IllegalAccessException | InvocationTargetException | Error error) {
                exitCode = 1;
            }
        };
        Thread first = new Thread(SOLVER_THREADS, solver, "main");
        first.setContextClassLoader(main.getDeclaringClass().getClassLoader());
        first.start();
        Thread[] alive = new Thread[1];
        while (SOLVER_THREADS.enumerate(alive) > 0) alive[0].join();
    }

    /** Unwinds a solver that reads after the end of its game. Solvers catch exceptions, but seldom errors. */
    private static final class GameOver extends Error {
        GameOver() {
            super(null, null, false, false);
        }
    }

    /** The real stdin, up to the zero byte that ends a game. Closing it does nothing. */
    private static final class GameInput extends InputStream {
        private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
        private boolean isOver;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = isOver ? -1 : STDIN.read(bytes, offset, length);
            isOver = count < 0 || (count > 0 && bytes[offset + count - 1] == 0);
            if (isOver) throw new GameOver();
            return count;
        }

        @Override
        public int available() throws IOException {
            if (isOver) throw new GameOver();
            return STDIN.available();
        }
    }

    /** A real stream, which stays open when the solver closes this one. */
    private static final class GameOutput extends FilterOutputStream {
        GameOutput(OutputStream real) {
            super(real);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
