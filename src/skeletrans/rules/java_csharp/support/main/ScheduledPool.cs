using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;

namespace Support;

/// <summary>A pool that also runs tasks after a delay, once or repeatedly.</summary>
public class ScheduledPool(int size, Func<Action, ManagedThread>? newThread = null)
    : WorkerPool(Math.Max(size, 1), Math.Max(size, 1), 0, TimeUnit.Seconds, new BlockingQueue<Action>(), newThread)
{
    private readonly object _gate = new();
    private readonly List<Entry> _waiting = [];
    private readonly Stopwatch _clock = Stopwatch.StartNew();
    private ManagedThread? _dispatcher;
    private volatile bool _closing;

    public virtual IFuture<object> Schedule(Action task, long delay, TimeUnit unit) =>
        Once(new FutureTask<object>(task, null!), unit.ToMillis(delay));

    public virtual IFuture<T> Schedule<T>(Func<T> task, long delay, TimeUnit unit) =>
        Once(new FutureTask<T>(task), unit.ToMillis(delay));

    public virtual IFuture<object> ScheduleAtFixedRate(Action task, long delay, long period, TimeUnit unit) =>
        Repeat(task, unit.ToMillis(delay), period, due => due + unit.ToMillis(period));

    public virtual IFuture<object> ScheduleWithFixedDelay(Action task, long delay, long period, TimeUnit unit) =>
        Repeat(task, unit.ToMillis(delay), period, _ => Due(unit.ToMillis(period)));

    public override bool IsShutdown() => _closing;

    public override void Execute(Action task) => base.Execute(_closing ? throw Rejection() : task);

    /// <summary>Cancels repeating tasks; delayed ones still run.</summary>
    public override void Shutdown()
    {
        lock (_gate)
        {
            _closing = true;
            _waiting.FindAll(entry => entry.Repeats).ForEach(entry => entry.Future.Cancel(false));
            _waiting.RemoveAll(entry => entry.Future.IsDone());
            Monitor.PulseAll(_gate);
            if (_waiting.Count == 0)
            {
                base.Shutdown();
            }
        }
    }

    public override IList<Action> ShutdownNow()
    {
        lock (_gate)
        {
            List<Action> abandoned = [.. base.ShutdownNow(), .. _waiting.Select(entry => entry.Run)];
            _waiting.Clear();
            Shutdown();
            return abandoned;
        }
    }

    private static RejectedExecutionException Rejection() => new("The executor has been shut down");

    private long Due(long delay) => _clock.ElapsedMilliseconds + Math.Clamp(delay, 0, long.MaxValue / 2);

    private FutureTask<T> Once<T>(FutureTask<T> future, long delay) =>
        TryAdd(new Entry(Due(delay), future, future.Run, false)) ? future : throw Rejection();

    private FutureTask<object> Repeat(Action task, long delay, long period, Func<long, long> next)
    {
        var future = new FutureTask<object>(period > 0 ? task : throw new ArgumentException("period must be positive"),
            null!);
        return Plan(Due(delay)) ? future : throw Rejection();

        bool Plan(long due) => TryAdd(new Entry(due, future, () =>
        {
            future.RunOnce(settle: false);
            if (!future.IsDone() && !Plan(next(due)))
            {
                future.Cancel(false);
            }
        }, true));
    }

    private bool TryAdd(Entry entry)
    {
        lock (_gate)
        {
            if (_closing)
            {
                return false;
            }

            _waiting.Add(entry);
            Monitor.PulseAll(_gate);
            if (_dispatcher is null)
            {
                (_dispatcher = new ManagedThread(Dispatch, "scheduler")).Start();
            }

            return true;
        }
    }

    private void Dispatch()
    {
        lock (_gate)
        {
            while (!_closing || _waiting.Count > 0)
            {
                Entry? first = _waiting.MinBy(entry => entry.Due);
                long? left = first?.Due - _clock.ElapsedMilliseconds;
                if (left <= 0)
                {
                    _waiting.Remove(first!);
                    base.Execute(first!.Run);
                }
                else
                {
                    ManagedThread.Wait(_gate, left ?? 0);
                }
            }

            base.Shutdown();
        }
    }

    private sealed record Entry(long Due, IFuture Future, Action Run, bool Repeats);
}
