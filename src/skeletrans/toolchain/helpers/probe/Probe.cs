using System;
using System.IO;
using System.Text;

namespace Skeletrans;

/// <summary>
/// Called at the entry of each function under test. It writes straight to a file, so the record
/// survives a catch block, another thread, and the death of the process.
/// </summary>
public static class Probe
{
    private const byte Seen = 1;
    private const byte Closed = 2;

    private static readonly object Turn = new();
    private static byte[] _states = [];
    private static FileStream _log;
    private static volatile bool _stopped;

    /// <summary>Whether the test has entered a closed function, after which its outcome means nothing.</summary>
    public static bool Stopped => _stopped;

    public static void Begin(string log, int count, int[] closed)
    {
        lock (Turn)
        {
            _log?.Dispose();
            _log = new FileStream(log, FileMode.Create, FileAccess.Write, FileShare.ReadWrite, bufferSize: 0);
            _states = new byte[count];
            _stopped = false;
            foreach (var number in closed)
            {
                _states[number] = Closed;
            }
        }
    }

    public static void Write(string line)
    {
        lock (Turn)
        {
            _log.Write(Encoding.UTF8.GetBytes(line + "\n"));
        }
    }

    public static bool Enter(int function)
    {
        if (_states[function] != Seen)
        {
            Record(function);
        }
        return true;
    }

    /// <summary>Enters a constructor before the arguments of its <c>base(...)</c> are evaluated.</summary>
    public static Entered Before(int function)
    {
        Enter(function);
        return default;
    }

    public static bool IsOpen(int number) => _states[number] != Closed;

    private static void Record(int function)
    {
        lock (Turn)
        {
            if (!_stopped && _states[function] != Seen)
            {
                Write(function.ToString());
            }
            if (_states[function] == Closed)
            {
                _stopped = true;
                throw new NotImplementedException("This function is a stub in this run.");
            }
            _states[function] = Seen;
        }
    }

    public struct Entered;

    /// <summary>Converts a value exactly as a field's initializer would, with the same errors.</summary>
    public struct Slot<T>
    {
        public T Value;
    }
}
