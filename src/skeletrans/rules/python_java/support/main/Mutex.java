package support;

/** A lock that any thread may release. If it is reentrant, its owner may take it again. */
public final class Mutex {
    private final boolean reentrant;
    private Thread owner;
    private int holds;

    public Mutex(boolean reentrant) {
        this.reentrant = reentrant;
    }

    public synchronized boolean acquire(boolean waits) {
        while (holds > 0 && !(reentrant && owner == Thread.currentThread())) {
            if (!waits) {
                return false;
            }
            try {
                wait();
            } catch (InterruptedException interrupted) {
                throw Errors.withCause(new KeyboardInterrupt(), interrupted);
            }
        }
        owner = Thread.currentThread();
        holds++;
        return true;
    }

    public synchronized void release() {
        if (holds == 0 || reentrant && owner != Thread.currentThread()) {
            throw new IllegalStateException("cannot release un-acquired lock");
        }
        holds--;
        notifyAll();
    }

    public synchronized boolean locked() {
        return holds > 0;
    }
}
