using System;
using System.Collections.Generic;

namespace Support;

/// <summary>Runs tasks, now or later.</summary>
public interface IExecutor
{
    static IExecutor From(Action<Action> execute) => new Lambda(execute);

    void Execute(Action task);

    private sealed class Lambda(Action<Action> execute) : IExecutor
    {
        public void Execute(Action task) => execute(task);
    }
}

/// <summary>An executor that hands out futures and can be shut down.</summary>
public interface IExecutorService : IExecutor, IDisposable
{
    IFuture<T> Submit<T>(Func<T> task);

    IFuture<T> Submit<T>(Action task, T result);

    IFuture<object> Submit(Action task);

    IList<IFuture<T>> InvokeAll<T>(IEnumerable<Func<T>> tasks);

    IList<IFuture<T>> InvokeAll<T>(IEnumerable<Func<T>> tasks, long timeout, TimeUnit unit);

    void Shutdown();

    IList<Action> ShutdownNow();

    bool IsShutdown();

    bool IsTerminated();

    bool AwaitTermination(long timeout, TimeUnit unit);
}

/// <summary>An executor will not take a task.</summary>
[JavaName("java.util.concurrent.RejectedExecutionException")]
public class RejectedExecutionException(string? message = null, Exception? cause = null)
    : RuntimeException(message, cause);
