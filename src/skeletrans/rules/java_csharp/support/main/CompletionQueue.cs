using System;
using System.Linq;

namespace Support;

/// <summary>Hands out the futures of submitted tasks in the order in which they finish.</summary>
public class CompletionQueue<T>(IExecutor executor)
{
    private readonly BlockingQueue<IFuture<T>> _finished = new();

    public IFuture<T> Submit(Func<T> task) => Start(new FutureTask<T>(task));

    public IFuture<T> Submit(Action task, T result) => Start(new FutureTask<T>(task, result));

    public IFuture<T> Take() => _finished.Take();

    public IFuture<T>? Poll() => _finished.Poll();

    public IFuture<T>? Poll(long timeout, TimeUnit unit) => _finished.Poll(timeout, unit);

    private FutureTask<T> Start(FutureTask<T> future)
    {
        future.OnSettled(() => _finished.Offer(future));
        executor.Execute(future.Run);
        return future;
    }
}
