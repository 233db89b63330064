using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;

namespace Support;

/// <summary>Runs tasks on threads of its own, which unlike the shared pool's can block and be interrupted.</summary>
public class WorkerPool : IExecutorService
{
    private static int _pools;

    private readonly object _gate = new();
    private readonly HashSet<ManagedThread> _workers = new(ReferenceEqualityComparer.Instance);
    private readonly IBlockingQueue<Action> _queue;
    private readonly Func<Action, ManagedThread> _newThread;
    private readonly int _coreSize;
    private readonly int _maximumSize;
    private readonly long _keepAlive;
    private int _idle;
    private int _handedOver;
    private int _active;
    private long _completed;
    private volatile bool _shutdown;
    private bool _stopped;

    public WorkerPool(int coreSize, int maximumSize, long keepAlive, TimeUnit unit, IBlockingQueue<Action>? queue,
        Func<Action, ManagedThread>? newThread = null)
    {
        if (coreSize < 0 || maximumSize <= 0 || maximumSize < coreSize || keepAlive < 0)
        {
            throw new ArgumentException("invalid pool size or keep-alive time");
        }

        int pool = Interlocked.Increment(ref _pools);
        int threads = 0;
        (_coreSize, _maximumSize, _keepAlive) = (coreSize, maximumSize, unit.ToMillis(keepAlive));
        HandsOver = queue is null;
        _queue = queue ?? new BlockingQueue<Action>();
        _newThread = newThread ?? (body => new ManagedThread(body, $"pool-{pool}-thread-{++threads}"));
    }

    public static WorkerPool Shared { get; } = Cached();

    /// <summary>Whether tasks never wait: each goes to an idle thread, or else a new one.</summary>
    private bool HandsOver { get; }

    public static WorkerPool Fixed(int size, Func<Action, ManagedThread>? newThread = null) =>
        new(size, size, 0, TimeUnit.Seconds, new BlockingQueue<Action>(), newThread);

    public static WorkerPool Cached(Func<Action, ManagedThread>? newThread = null) =>
        new(0, int.MaxValue, 60, TimeUnit.Seconds, null, newThread);

    public virtual void Execute(Action task)
    {
        task.NotNull();
        lock (_gate)
        {
            if (_shutdown)
            {
                throw new RejectedExecutionException("The executor has been shut down");
            }

            if (_workers.Count >= _coreSize && (!HandsOver || _idle > _handedOver) && _queue.Offer(task))
            {
                _handedOver++;
                Monitor.PulseAll(_gate);
                if (_workers.Count == 0)
                {
                    AddWorker(null);
                }
            }
            else
            {
                AddWorker(
                    _workers.Count < _maximumSize
                        ? task
                        : throw new RejectedExecutionException("The executor is saturated"));
            }
        }
    }

    public virtual IFuture<T> Submit<T>(Func<T> task) => Started(new FutureTask<T>(task));

    public virtual IFuture<T> Submit<T>(Action task, T result) => Started(new FutureTask<T>(task, result));

    public virtual IFuture<object> Submit(Action task) => Started(new FutureTask<object>(task, null!));

    public virtual IList<IFuture<T>> InvokeAll<T>(IEnumerable<Func<T>> tasks) =>
        InvokeAll(tasks, long.MaxValue, TimeUnit.Milliseconds);

    public virtual IList<IFuture<T>> InvokeAll<T>(IEnumerable<Func<T>> tasks, long timeout, TimeUnit unit)
    {
        var watch = Stopwatch.StartNew();
        List<FutureTask<T>> futures = tasks.Select(task => Started(new FutureTask<T>(task))).ToList();
        try
        {
            futures.ForEach(future => future.WaitForOutcome(unit.ToMillis(timeout) - watch.ElapsedMilliseconds));
        }
        finally
        {
            futures.ForEach(future => future.Cancel(true));
        }

        return futures.ToList<IFuture<T>>();
    }

    public virtual void Shutdown()
    {
        lock (_gate)
        {
            _shutdown = true;
            Monitor.PulseAll(_gate);
        }
    }

    public virtual IList<Action> ShutdownNow()
    {
        lock (_gate)
        {
            List<Action> waiting = [.. _queue];
            _queue.Clear();
            _shutdown = _stopped = true;
            _workers.ToList().ForEach(worker => worker.Interrupt());
            Monitor.PulseAll(_gate);
            return waiting;
        }
    }

    public virtual bool IsShutdown() => _shutdown;

    public virtual bool IsTerminated() => AwaitTermination(0, TimeUnit.Seconds);

    public virtual bool AwaitTermination(long timeout, TimeUnit unit)
    {
        lock (_gate)
        {
            return ManagedThread.WaitUntil(_gate, () => _shutdown && _workers.Count == 0, unit.ToMillis(timeout));
        }
    }

    public virtual void Dispose()
    {
        Shutdown();
        ManagedThread.Uninterruptibly(() => AwaitTermination(long.MaxValue, TimeUnit.Days));
    }

    public int GetCorePoolSize() => _coreSize;

    public int GetMaximumPoolSize() => _maximumSize;

    public int GetPoolSize() => _workers.Count;

    public int GetActiveCount() => Volatile.Read(ref _active);

    public long GetCompletedTaskCount() => Interlocked.Read(ref _completed);

    public IBlockingQueue<Action> GetQueue() => _queue;

    private FutureTask<T> Started<T>(FutureTask<T> future)
    {
        Execute(future.Run);
        return future;
    }

    private void AddWorker(Action? first)
    {
        ManagedThread worker = _newThread(() => Work(first));
        _workers.Add(worker);
        worker.Start();
    }

    private void Work(Action? first)
    {
        try
        {
            for (Action? task = first ?? Next(); task is not null; task = Next())
            {
                Interlocked.Increment(ref _active);
                try
                {
                    task();
                }
                finally
                {
                    Interlocked.Decrement(ref _active);
                    Interlocked.Increment(ref _completed);
                }
            }
        }
        finally
        {
            lock (_gate)
            {
                // A worker is still listed only if its task threw.
                if (_workers.Remove(ManagedThread.Current) && !_stopped)
                {
                    AddWorker(null);
                }

                Monitor.PulseAll(_gate);
            }
        }
    }

    private Action? Next()
    {
        lock (_gate)
        {
            Action? task = null;
            do
            {
                _idle++;
                long? patience = _workers.Count > _coreSize ? _keepAlive : null;
                ManagedThread.Uninterruptibly(() =>
                    ManagedThread.WaitUntil(_gate, () => (task = _queue.Poll()) is not null || _shutdown, patience));
                _idle--;
            }
            while (task is null && !_shutdown && _workers.Count <= _coreSize);

            // An interrupt aimed at the previous task must not reach the next.
            ManagedThread.Interrupted();
            if (task is null)
            {
                _workers.Remove(ManagedThread.Current);
            }
            else
            {
                _handedOver--;
            }

            return task;
        }
    }
}
