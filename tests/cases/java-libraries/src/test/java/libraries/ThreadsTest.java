package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    @Test
    void anInterruptWakesASleeperAndIsThenCleared() throws Exception {
        AtomicReference<String> outcome = new AtomicReference<>();
        Thread sleeper = new Thread(() -> {
            try {
                Thread.sleep(60_000);
            } catch (InterruptedException e) {
                outcome.set("woken " + Thread.currentThread().isInterrupted());
            }
        });
        sleeper.start();
        sleeper.interrupt();
        sleeper.join();
        assertEquals("woken false", outcome.get());
        assertThrows(IllegalThreadStateException.class, sleeper::start);
    }

    @Test
    void anInterruptDoesNotBreakIntoALock() throws Exception {
        Object monitor = new Object();
        AtomicBoolean flagged = new AtomicBoolean();
        Thread blocked = new Thread() {
            @Override
            public void run() {
                synchronized (monitor) {
                    flagged.set(isInterrupted());
                }
            }
        };
        synchronized (monitor) {
            blocked.start();
            Thread.sleep(20);
            blocked.interrupt();
        }
        blocked.join();
        assertTrue(flagged.get());
        assertThrows(IllegalMonitorStateException.class, () -> monitor.notify());
    }

    @Test
    void anUncaughtExceptionGoesToTheHandler() throws Exception {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); }, "failing");
        failing.setUncaughtExceptionHandler((thread, failure) -> seen.add(thread.getName() + " " + failure.getMessage()));
        failing.start();
        assertEquals("failing lost", seen.take());
    }

    @Test
    void futuresCarryResultsFailuresAndCancellation() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        assertEquals(3, pool.submit(() -> 1 + 2).get());
        Callable<String> broken = () -> { throw new IOException("disk"); };
        ExecutionException failure = assertThrows(ExecutionException.class, () -> pool.submit(broken).get());
        assertEquals("java.io.IOException: disk", failure.getMessage());
        Future<?> slow = pool.submit(() -> { Thread.sleep(60_000); return null; });
        assertThrows(TimeoutException.class, () -> slow.get(10, TimeUnit.MILLISECONDS));
        assertTrue(slow.cancel(true));
        assertThrows(CancellationException.class, slow::get);
        pool.shutdown();
        assertThrows(RejectedExecutionException.class, () -> pool.execute(() -> {}));
        assertTrue(pool.awaitTermination(30, TimeUnit.SECONDS));
    }

    @Test
    void aSingleThreadKeepsOrderAndACachedPoolGrows() throws Exception {
        List<Integer> order = new ArrayList<>();
        ExecutorService single = Executors.newSingleThreadExecutor();
        for (int i = 0; i < 4; i++) {
            int turn = i;
            single.submit(() -> { order.add(turn); });
        }
        single.shutdown();
        single.awaitTermination(30, TimeUnit.SECONDS);
        assertEquals(List.of(0, 1, 2, 3), order);

        CyclicBarrier barrier = new CyclicBarrier(3);
        Callable<Integer> arrive = barrier::await;
        ExecutorService cached = Executors.newCachedThreadPool();
        int sum = 0;
        for (Future<Integer> index : cached.invokeAll(List.of(arrive, arrive, arrive))) {
            sum += index.get();
        }
        assertEquals(3, sum);
        assertTrue(cached.shutdownNow().isEmpty());
    }

    @Test
    void stagesWrapFailuresOnce() throws Exception {
        assertEquals("4!", CompletableFuture.supplyAsync(() -> 2).thenApply(n -> n * 2).thenCompose(n -> CompletableFuture.completedFuture(n + "!")).get());
        CompletableFuture<String> source = new CompletableFuture<>();
        CompletableFuture<String> direct = source.exceptionally(e -> e.getClass().getSimpleName());
        CompletableFuture<String> later = source.thenApply(String::trim).handle((value, e) -> e.getClass().getSimpleName());
        source.completeExceptionally(new IllegalStateException());
        assertEquals("IllegalStateException", direct.getNow("pending"));
        assertEquals("CompletionException", later.join());
        assertThrows(CompletionException.class, () -> CompletableFuture.allOf(source, direct).join());
        assertInstanceOf(IllegalStateException.class, assertThrows(ExecutionException.class, source::get).getCause());
    }

    @Test
    void schedulesRepeatUntilCancelled() throws Exception {
        CountDownLatch ticks = new CountDownLatch(4);
        ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
        ScheduledFuture<?> repeating = scheduler.scheduleAtFixedRate(ticks::countDown, 0, 2, TimeUnit.MILLISECONDS);
        assertEquals("late", scheduler.schedule(() -> "late", 5, TimeUnit.MILLISECONDS).get());
        assertTrue(ticks.await(30, TimeUnit.SECONDS));
        assertTrue(repeating.cancel(false));
        scheduler.shutdown();
        assertTrue(scheduler.awaitTermination(30, TimeUnit.SECONDS));

        Semaphore fired = new Semaphore(0);
        Timer timer = new Timer(true);
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                fired.release();
            }
        }, 1, 1);
        fired.acquire(2);
        timer.cancel();
    }

    @Test
    void aConditionReleasesEveryHold() throws Exception {
        ReentrantLock lock = new ReentrantLock();
        Condition ready = lock.newCondition();
        lock.lock();
        lock.lock();
        new Thread(() -> {
            lock.lock();
            ready.signal();
            lock.unlock();
        }).start();
        assertTrue(ready.await(30, TimeUnit.SECONDS));
        assertEquals(2, lock.getHoldCount());

        ReadWriteLock shared = new ReentrantReadWriteLock();
        shared.readLock().lock();
        assertFalse(shared.writeLock().tryLock());
        assertThrows(IllegalMonitorStateException.class, () -> shared.writeLock().unlock());
    }

    @Test
    void queues() throws Exception {
        BlockingQueue<String> bounded = new ArrayBlockingQueue<>(1);
        bounded.put("a");
        assertFalse(bounded.offer("b", 1, TimeUnit.MILLISECONDS));
        assertThrows(IllegalStateException.class, () -> bounded.add("b"));
        assertEquals("[a]", bounded.toString());
        assertTrue(bounded.remove("a"));
        assertNull(bounded.poll());
        assertThrows(NullPointerException.class, () -> bounded.offer(null));

        Queue<Integer> ordered = new PriorityBlockingQueue<>();
        ordered.addAll(List.of(3, 1, 2));
        assertEquals(1, ordered.poll());
        List<Integer> drained = new ArrayList<>();
        assertEquals(2, new LinkedBlockingQueue<>(List.of(4, 5, 6)).drainTo(drained, 2));
        assertEquals(List.of(4, 5), drained);

        BlockingDeque<String> ends = new LinkedBlockingDeque<>();
        ends.add("middle");
        ends.push("front");
        ends.putLast("back");
        assertEquals("back", ends.takeLast());
        assertEquals("front", ends.pop());
    }

    @Test
    void atomicsUnitsAndThreadLocals() throws Exception {
        AtomicInteger counter = new AtomicInteger(Integer.MAX_VALUE);
        assertEquals(Integer.MIN_VALUE, counter.incrementAndGet());
        assertEquals("7", "" + new AtomicLong(3).updateAndGet(n -> n + 4));
        assertEquals(1, TimeUnit.MILLISECONDS.toSeconds(1999));
        assertEquals(Long.MAX_VALUE, TimeUnit.DAYS.toNanos(Long.MAX_VALUE));

        ThreadLocal<String> name = ThreadLocal.withInitial(() -> "initial");
        name.set("mine");
        FutureTask<String> elsewhere = new FutureTask<>(name::get);
        new Thread(elsewhere).start();
        assertEquals("initial", elsewhere.get());
        name.remove();
        assertEquals("initial", name.get());
    }
}
