using System;
using System.Collections.Generic;
using System.Threading;

namespace Support;

/// <summary>A result that may not be ready yet, whatever its type.</summary>
public interface IFuture
{
    bool Cancel(bool mayInterruptIfRunning);

    bool IsCancelled();

    bool IsDone();

    object? Await(long? milliseconds);
}

/// <summary>A result that may not be ready yet.</summary>
public interface IFuture<T> : IFuture
{
    T Get();

    T Get(long timeout, TimeUnit unit);

    object? IFuture.Await(long? milliseconds) => milliseconds is { } limit ? Get(limit, TimeUnit.Milliseconds) : Get();
}

/// <summary>Shows a future with another type argument.</summary>
public static class FutureViews
{
    public static IFuture<T>? AsFutureOf<T>(this IFuture? future) =>
        future is null ? null : future as IFuture<T> ?? new View<T>(future);

    private sealed record View<T>(IFuture Source) : IFuture<T>
    {
        public bool Cancel(bool mayInterruptIfRunning) => Source.Cancel(mayInterruptIfRunning);

        public bool IsCancelled() => Source.IsCancelled();

        public bool IsDone() => Source.IsDone();

        public T Get() => (T)Source.Await(null)!;

        public T Get(long timeout, TimeUnit unit) => (T)Source.Await(unit.ToMillis(timeout))!;
    }
}

/// <summary>A future that is settled once: by a value, a failure or cancellation.</summary>
public abstract class SettableFuture : IFuture
{
    private readonly object _gate = new();
    private readonly Stack<Action> _listeners = new();
    private volatile bool _done;
    private bool _cancelled;

    protected internal object? Value { get; private set; }

    protected internal Exception? Failure { get; private set; }

    public virtual bool Cancel(bool mayInterruptIfRunning) =>
        Settle(null, new OperationCanceledException(), cancelled: true);

    public virtual bool IsCancelled() => _done && _cancelled;

    public virtual bool IsDone() => _done;

    public object? Await(long? milliseconds)
    {
        if (!WaitForOutcome(milliseconds))
        {
            throw new TimeoutException();
        }

        return Failure is null ? Value : throw (_cancelled ? Failure : new ExecutionException(Reported(Failure)));
    }

    internal bool WaitForOutcome(long? milliseconds)
    {
        lock (_gate)
        {
            return ManagedThread.WaitUntil(_gate, () => _done, milliseconds);
        }
    }

    internal void OnSettled(Action listener)
    {
        lock (_gate)
        {
            if (!_done)
            {
                _listeners.Push(listener);
                return;
            }
        }

        listener();
    }

    protected virtual Exception Reported(Exception failure) => failure;

    protected internal bool Settle(object? value, Exception? failure, bool cancelled = false)
    {
        lock (_gate)
        {
            if (_done)
            {
                return false;
            }

            (Value, Failure, _cancelled) = (value, failure, cancelled);
            _done = true;
            Monitor.PulseAll(_gate);
        }

        while (_listeners.TryPop(out Action? listener))
        {
            listener();
        }

        return true;
    }
}

/// <summary>A computation that some thread runs, and others wait for.</summary>
public class FutureTask<T> : SettableFuture, IFuture<T>
{
    private readonly Func<T> _body;
    private ManagedThread? _runner;

    public FutureTask(Func<T> body)
    {
        _body = body.NotNull();
        OnSettled(Done);
    }

    public FutureTask(Action body, T result) : this(() =>
    {
        body();
        return result;
    }) => body.NotNull();

    public virtual T Get() => (T)Await(null)!;

    public virtual T Get(long timeout, TimeUnit unit) => (T)Await(unit.ToMillis(timeout))!;

    public virtual void Run() => RunOnce(settle: true);

    public override bool Cancel(bool mayInterruptIfRunning)
    {
        bool cancelled = base.Cancel(mayInterruptIfRunning);
        if (cancelled && mayInterruptIfRunning)
        {
            _runner?.Interrupt();
        }

        return cancelled;
    }

    internal void RunOnce(bool settle)
    {
        if (IsDone() || Interlocked.CompareExchange(ref _runner, ManagedThread.Current, null) is not null)
        {
            return;
        }

        try
        {
            T result = _body();
            if (settle)
            {
                Settle(result, null);
            }
        }
        catch (Exception failure)
        {
            Settle(null, failure);
        }
        finally
        {
            _runner = null;
        }
    }

    protected virtual void Done()
    {
    }
}

/// <summary>Carries the failure of a task to whoever asks for its result.</summary>
[JavaName("java.util.concurrent.ExecutionException")]
public class ExecutionException(string? message = null, Exception? cause = null) : Exception(message, cause)
{
    public ExecutionException(Exception? cause) : this(cause is null ? null : JavaText.Of(cause), cause)
    {
    }
}
