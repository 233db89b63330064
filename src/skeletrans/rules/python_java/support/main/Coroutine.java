package support;

import java.lang.ref.Cleaner;
import java.util.NoSuchElementException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Runs the body of a generator function on another thread. The body and its reader take turns, and never overlap. */
public final class Coroutine<T> implements Generator.Step<T>, Generator.Output<T> {
    private static final int THREADS_BETWEEN_COLLECTIONS = 1000;
    private static final AtomicInteger CREATED = new AtomicInteger();
    private static final Cleaner CLEANER = Cleaner.create();
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(Coroutine::newThread);

    private final Consumer<Generator.Output<T>> body;
    private final Semaphore bodysTurn = new Semaphore(0);
    private final Semaphore readersTurn = new Semaphore(0);
    private volatile boolean started;
    private volatile boolean ended;
    private volatile boolean closing;
    private T item;
    private Throwable failure;
    private RuntimeException injected;

    private Coroutine(Consumer<Generator.Output<T>> body) {
        this.body = body;
    }

    static <T> Generator<T> start(Consumer<Generator.Output<T>> body) {
        Coroutine<T> coroutine = new Coroutine<>(body);
        Generator<T> generator = new Generator<>(coroutine);
        CLEANER.register(generator, coroutine::abandon);
        return generator;
    }

    private static Thread newThread(Runnable task) {
        if (CREATED.incrementAndGet() % THREADS_BETWEEN_COLLECTIONS == 0) {
            System.gc(); // Abandoned generators hold threads but little memory, so nothing else would free them.
        }
        Thread thread = new Thread(task, "generator");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public boolean advance(Consumer<T> receiver) {
        if (started) {
            bodysTurn.release();
        } else {
            started = true;
            THREADS.execute(this::runBody);
        }
        awaitBody();
        return !ended && Generator.give(receiver, item);
    }

    @Override
    public void emit(T next) {
        if (!closing) {
            item = next;
            readersTurn.release();
            bodysTurn.acquireUninterruptibly();
        }
        if (closing) {
            throw new GeneratorExit();
        } else if (injected != null) {
            throw injected;
        }
    }

    @Override
    public void close() {
        if (started && !ended) {
            abandon();
            awaitBody();
        }
    }

    @Override
    public boolean swallows(RuntimeException error) {
        if (!started || ended) {
            return false;
        }
        injected = error;
        bodysTurn.release();
        awaitBody();
        if (!ended) {
            throw new IllegalStateException("generator didn't stop after throw()");
        }
        return failure == null;
    }

    private void abandon() {
        closing = true;
        bodysTurn.release();
    }

    private void awaitBody() {
        readersTurn.acquireUninterruptibly();
        if (failure == injected) {
            return;
        } else if (failure instanceof NoSuchElementException) {
            throw new IllegalStateException("generator raised StopIteration", failure);
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        } else if (failure instanceof Error error && !(error instanceof GeneratorExit)) {
            throw error;
        }
    }

    private void runBody() {
        try {
            body.accept(this);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            ended = true;
            readersTurn.release();
        }
    }
}
