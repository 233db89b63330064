using System;
using System.Diagnostics;
using System.Threading;

namespace Support;

/// <summary>A thread that can be subclassed, with an interrupt flag. It never keeps the process alive.</summary>
[JavaName("java.lang.Thread")]
public class ManagedThread
{
    private const int Running = 0;
    private const int Waiting = 1;
    private const int Woken = 2;

    [ThreadStatic]
    private static ManagedThread? _current;

    private static int _unnamed = -1;
    private static long _lastId;

    private readonly long _id = Interlocked.Increment(ref _lastId);
    private readonly Action? _body;
    private Action<ManagedThread, Exception>? _handler;
    private Thread? _native;
    private string _name;
    private int _priority = 5;
    private bool _daemon = _current?._daemon ?? false;
    private volatile bool _interrupted;
    private int _phase;

    public ManagedThread(Action? body = null, string? name = null)
    {
        _body = body;
        _name = name ?? $"Thread-{Interlocked.Increment(ref _unnamed)}";
    }

    public ManagedThread(string name) : this(null, name)
    {
    }

    public static Action<ManagedThread, Exception>? DefaultHandler { get; set; }

    public static ManagedThread Current => _current ??= new ManagedThread("main") { _native = Thread.CurrentThread };

    /// <summary>Reads and clears the current thread's flag.</summary>
    public static bool Interrupted()
    {
        if (!Current._interrupted)
        {
            return false;
        }

        Current._interrupted = false;
        return true;
    }

    public static void ThrowIfInterrupted()
    {
        if (Interrupted())
        {
            throw new ThreadInterruptedException();
        }
    }

    public static void Sleep(long milliseconds)
    {
        int time = Limit(milliseconds);
        Block(() => Thread.Sleep(time), "sleep interrupted");
    }

    public static void Wait(object monitor, long milliseconds = 0)
    {
        int time = milliseconds == 0 ? Timeout.Infinite : Limit(milliseconds);
        Block(() => Monitor.Wait(monitor, time));
    }

    /// <summary>Waits on a held monitor until the condition holds, or gives up when the time has passed.</summary>
    public static bool WaitUntil(object monitor, Func<bool> condition, long? milliseconds = null)
    {
        var watch = Stopwatch.StartNew();
        while (!condition())
        {
            long? left = milliseconds - watch.ElapsedMilliseconds;
            if (left <= 0)
            {
                return false;
            }

            Wait(monitor, left ?? 0);
        }

        return true;
    }

    /// <summary>Runs a wait to its end, and leaves any interrupt for later.</summary>
    public static void Uninterruptibly(Action wait)
    {
        bool interrupted = false;
        while (true)
        {
            try
            {
                wait();
                break;
            }
            catch (ThreadInterruptedException)
            {
                interrupted = true;
            }
        }

        if (interrupted)
        {
            Current._interrupted = true;
        }
    }

    public virtual void Run() => _body?.Invoke();

    public virtual void Start()
    {
        var native = new Thread(Execute) { IsBackground = true, Name = _name };
        if (Interlocked.CompareExchange(ref _native, native, null) is not null)
        {
            throw new IllegalThreadStateException();
        }

        native.Start();
    }

    public virtual void Interrupt()
    {
        _interrupted = true;
        if (Interlocked.CompareExchange(ref _phase, Woken, Waiting) == Waiting)
        {
            _native!.Interrupt();
        }
    }

    public virtual bool IsInterrupted() => _interrupted;

    public bool IsAlive() => _native?.IsAlive ?? false;

    public void Join(long milliseconds = 0)
    {
        int time = milliseconds == 0 ? Timeout.Infinite : Limit(milliseconds);
        if (IsAlive())
        {
            Block(() => _native!.Join(time));
        }
    }

    public long GetId() => _id;

    public string GetName() => _name;

    public void SetName(string name) => _name = name.NotNull();

    public int GetPriority() => _priority;

    public void SetPriority(int priority) =>
        _priority = priority is >= 1 and <= 10 ? priority : throw new ArgumentException("priority out of range");

    public bool IsDaemon() => _daemon;

    public void SetDaemon(bool daemon) => _daemon = IsAlive() ? throw new IllegalThreadStateException() : daemon;

    public virtual Action<ManagedThread, Exception> GetUncaughtExceptionHandler() =>
        _handler ?? DefaultHandler ?? Report;

    public virtual void SetUncaughtExceptionHandler(Action<ManagedThread, Exception>? handler) => _handler = handler;

    public override string ToString() => $"Thread[#{_id},{_name},{_priority},main]";

    private static void Report(ManagedThread thread, Exception failure) =>
        Console.Error.WriteLine($"Exception in thread \"{thread._name}\" {failure}");

    private static int Limit(long milliseconds) =>
        milliseconds < 0
            ? throw new ArgumentException("timeout value is negative")
            : (int)Math.Min(milliseconds, int.MaxValue);

    // .NET's interrupt also breaks a contended `lock`, so it is delivered only during these waits.
    private static void Block(Action wait, string? message = null)
    {
        ManagedThread self = Current;
        bool delivered = false;
        Interlocked.Exchange(ref self._phase, Waiting);
        try
        {
            if (!self._interrupted)
            {
                wait();
                return;
            }
        }
        catch (ThreadInterruptedException)
        {
            delivered = true;
        }
        finally
        {
            if (Interlocked.Exchange(ref self._phase, Running) == Woken && !delivered)
            {
                AbsorbInterrupt();
            }
        }

        self._interrupted = false;
        throw new ThreadInterruptedException(message);
    }

    private static void AbsorbInterrupt()
    {
        try
        {
            Thread.Sleep(Timeout.Infinite);
        }
        catch (ThreadInterruptedException)
        {
            // It came too late for the wait; the flag still records it.
        }
    }

    private void Execute()
    {
        _current = this;
        try
        {
            Run();
        }
        catch (Exception failure)
        {
            try
            {
                GetUncaughtExceptionHandler()(this, failure);
            }
            catch (Exception second)
            {
                Report(this, second);
            }
        }
    }
}

/// <summary>A thread is not in the state that an operation needs.</summary>
[JavaName("java.lang.IllegalThreadStateException")]
public class IllegalThreadStateException(string? message = null, Exception? cause = null)
    : ArgumentException(message, cause);
