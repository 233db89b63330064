using System;

namespace Support;

/// <summary>Runs timer tasks one after another on a single thread.</summary>
public class TaskTimer
{
    private readonly ScheduledPool _pool = new(1);

    public void Schedule(TimerTask task, long delay) =>
        Plan(task, delay, run => _pool.Schedule(run, delay, TimeUnit.Milliseconds));

    public void Schedule(TimerTask task, long delay, long period) =>
        Plan(task, delay, run => _pool.ScheduleWithFixedDelay(run, delay, period, TimeUnit.Milliseconds));

    public void ScheduleAtFixedRate(TimerTask task, long delay, long period) =>
        Plan(task, delay, run => _pool.ScheduleAtFixedRate(run, delay, period, TimeUnit.Milliseconds));

    public void Cancel() => _pool.Shutdown();

    private void Plan(TimerTask task, long delay, Func<Action, IFuture> schedule)
    {
        if (delay < 0)
        {
            throw new ArgumentException("Negative delay.");
        }

        if (_pool.IsShutdown() || task.Future is not null || task.IsCancelled)
        {
            throw new InvalidOperationException(
                _pool.IsShutdown() ? "Timer already cancelled." : "Task already scheduled or cancelled");
        }

        task.Future = schedule(() =>
        {
            try
            {
                if (!_pool.IsShutdown() && !task.IsCancelled)
                {
                    task.Run();
                }
            }
            catch (Exception failure)
            {
                Cancel();
                Console.Error.WriteLine(failure);
            }
        });
    }
}

/// <summary>A task for a <see cref="TaskTimer"/>.</summary>
public abstract class TimerTask
{
    internal IFuture? Future { get; set; }

    internal bool IsCancelled { get; private set; }

    public abstract void Run();

    public virtual bool Cancel()
    {
        IsCancelled = true;
        return Future?.Cancel(false) ?? false;
    }
}
