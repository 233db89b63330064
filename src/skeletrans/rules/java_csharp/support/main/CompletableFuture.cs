using System;
using System.Linq;
using System.Threading;

namespace Support;

/// <summary>A future whose dependent stages run on the thread that completes it, unless given an executor.</summary>
public class CompletableFuture<T> : SettableFuture, IFuture<T>
{
    private T Result => Failure is null ? (T)Value! : throw CompletionException.Around(Failure);

    public virtual T Get() => (T)Await(null)!;

    public virtual T Get(long timeout, TimeUnit unit) => (T)Await(unit.ToMillis(timeout))!;

    public virtual T Join()
    {
        ManagedThread.Uninterruptibly(() => WaitForOutcome(null));
        return IsCancelled() ? throw Failure! : Result;
    }

    public T GetNow(T fallback) => IsDone() ? Join() : fallback;

    public virtual bool Complete(T value) => Settle(value, null);

    public virtual bool CompleteExceptionally(Exception failure) =>
        Settle(null, failure.NotNull(), failure is OperationCanceledException);

    public bool IsCompletedExceptionally() => IsDone() && Failure is not null;

    public override bool Cancel(bool mayInterruptIfRunning) => base.Cancel(mayInterruptIfRunning) || IsCancelled();

    public CompletableFuture<TNext> ThenApply<TNext>(Func<T, TNext> next, IExecutor? executor = null) =>
        Then(() => next(Result), executor);

    public CompletableFuture<object> ThenAccept(Action<T> next, IExecutor? executor = null) => ThenApply(value =>
    {
        next(value);
        return (object)null!;
    }, executor);

    public CompletableFuture<object> ThenRun(Action next, IExecutor? executor = null) =>
        ThenAccept(_ => next(), executor);

    public CompletableFuture<TNext> ThenCompose<TNext>(Func<T, CompletableFuture<TNext>> next,
        IExecutor? executor = null)
    {
        var result = new CompletableFuture<TNext>();
        CompletableFuture<CompletableFuture<TNext>> outer = ThenApply(value => next(value).NotNull(), executor);
        outer.OnSettled(() => (outer.Value as SettableFuture ?? outer)
            .OnSettled(() => result.CompleteWith(() => outer.Result.Result)));
        return result;
    }

    public CompletableFuture<TNext> ThenCombine<TOther, TNext>(CompletableFuture<TOther> other,
        Func<T, TOther, TNext> combine, IExecutor? executor = null) =>
        CompletableFuture.AllOf(this, other).ThenApply(_ => combine(Result, other.Result), executor);

    public CompletableFuture<TNext> Handle<TNext>(Func<T, Exception?, TNext> next, IExecutor? executor = null) =>
        Then(() => next((T)Value!, Failure), executor);

    public CompletableFuture<T> Exceptionally(Func<Exception, T> recover) =>
        Handle((value, failure) => failure is null ? value : recover(failure));

    public CompletableFuture<T> WhenComplete(Action<T, Exception?> observe, IExecutor? executor = null) =>
        Handle((value, failure) =>
    {
        try
        {
            observe(value, failure);
        }
        catch (Exception second) when (failure is not null)
        {
            if (second != failure)
            {
                failure.AddSuppressed(second);
            }
        }

        return Result;
    }, executor);

    public CompletableFuture<T> OrTimeout(long timeout, TimeUnit unit) =>
        After(unit.ToMillis(timeout), () => CompleteExceptionally(new TimeoutException()));

    public CompletableFuture<T> CompleteOnTimeout(T value, long timeout, TimeUnit unit) =>
        After(unit.ToMillis(timeout), () => Complete(value));

    internal void CompleteWith(Func<T> compute)
    {
        try
        {
            if (!IsDone())
            {
                Settle(compute(), null);
            }
        }
        catch (Exception failure)
        {
            Settle(null, CompletionException.Around(failure));
        }
    }

    protected override Exception Reported(Exception failure) =>
        failure is CompletionException { InnerException: { } cause } ? cause : failure;

    private CompletableFuture<T> After(long milliseconds, Action action)
    {
        WorkerPool.Shared.Execute(() =>
        {
            if (!WaitForOutcome(milliseconds))
            {
                action();
            }
        });
        return this;
    }

    private CompletableFuture<TNext> Then<TNext>(Func<TNext> compute, IExecutor? executor)
    {
        var next = new CompletableFuture<TNext>();
        OnSettled(() =>
        {
            try
            {
                (executor ?? IExecutor.From(task => task())).Execute(() => next.CompleteWith(compute));
            }
            catch (Exception rejection)
            {
                next.Settle(null, CompletionException.Around(rejection));
            }
        });
        return next;
    }
}

/// <summary>Starts and combines completable futures.</summary>
public static class CompletableFuture
{
    public static CompletableFuture<T> Completed<T>(T value)
    {
        var future = new CompletableFuture<T>();
        future.Complete(value);
        return future;
    }

    public static CompletableFuture<T> Failed<T>(Exception failure)
    {
        var future = new CompletableFuture<T>();
        future.CompleteExceptionally(failure);
        return future;
    }

    public static CompletableFuture<T> SupplyAsync<T>(Func<T> supply, IExecutor? executor = null)
    {
        var future = new CompletableFuture<T>();
        (executor ?? WorkerPool.Shared).Execute(() => future.CompleteWith(supply));
        return future;
    }

    public static CompletableFuture<object> RunAsync(Action body, IExecutor? executor = null) => SupplyAsync(() =>
    {
        body();
        return (object)null!;
    }, executor);

    public static CompletableFuture<object> AllOf(params SettableFuture[] futures)
    {
        var all = new CompletableFuture<object>();
        int left = futures.Length + 1;
        Array.ForEach(futures, future => future.OnSettled(Arrive));
        Arrive();
        return all;

        void Arrive()
        {
            if (Interlocked.Decrement(ref left) == 0)
            {
                all.CompleteWith(() =>
                    futures.FirstOrDefault(future => future.Failure is not null) is { } failed
                        ? throw failed.Failure!
                        : null!);
            }
        }
    }

    public static CompletableFuture<object> AnyOf(params SettableFuture[] futures)
    {
        var any = new CompletableFuture<object>();
        Array.ForEach(futures, future =>
            future.OnSettled(() =>
                any.CompleteWith(() => future.Failure is { } failure ? throw failure : future.Value!)));
        return any;
    }

    /// <summary>The same future under another type argument: completing either completes both.</summary>
    public static CompletableFuture<T>? AsCompletableOf<T>(this SettableFuture? source)
    {
        if (source is null or CompletableFuture<T>)
        {
            return (CompletableFuture<T>?)source;
        }

        var view = new CompletableFuture<T>();
        source.OnSettled(() => view.Settle(source.Value, source.Failure, source.IsCancelled()));
        view.OnSettled(() => source.Settle(view.Value, view.Failure, view.IsCancelled()));
        return view;
    }
}

/// <summary>Carries a failure from one stage to those that depend on it.</summary>
[JavaName("java.util.concurrent.CompletionException")]
public class CompletionException(string? message = null, Exception? cause = null) : RuntimeException(message, cause)
{
    internal static CompletionException Around(Exception failure) =>
        failure as CompletionException ?? new(JavaText.Of(failure), failure);
}
