using System;
using System.Threading;

namespace Support;

/// <summary>Holds threads until enough of them have arrived, round after round.</summary>
public class CyclicBarrier(int parties, Action? action = null)
{
    private readonly object _gate = new();
    private readonly int _parties = parties > 0 ? parties : throw new ArgumentException("parties <= 0");
    private Round _round = new();

    public int GetParties() => _parties;

    public int GetNumberWaiting() => _round.IsBroken ? 0 : _round.Arrived;

    public bool IsBroken() => _round.IsBroken;

    public int Await() => Await(long.MaxValue, TimeUnit.Days);

    public int Await(long timeout, TimeUnit unit)
    {
        lock (_gate)
        {
            Round round = _round;
            int index = _parties - ++round.Arrived;
            try
            {
                ManagedThread.ThrowIfInterrupted();
                if (index == 0 && !round.IsBroken)
                {
                    action?.Invoke();
                    _round = new Round();
                }

                bool released = ManagedThread.WaitUntil(_gate, () => round != _round
                    || round.IsBroken, unit.ToMillis(timeout));
                return round.IsBroken ? throw new BrokenBarrierException()
                    : released ? index
                    : throw new TimeoutException();
            }
            finally
            {
                round.IsBroken |= round == _round;
                Monitor.PulseAll(_gate);
            }
        }
    }

    public void Reset()
    {
        lock (_gate)
        {
            _round.IsBroken = true;
            _round = new Round();
            Monitor.PulseAll(_gate);
        }
    }

    private sealed class Round
    {
        public int Arrived { get; set; }

        public bool IsBroken { get; set; }
    }
}

/// <summary>Another thread left the barrier early.</summary>
[JavaName("java.util.concurrent.BrokenBarrierException")]
public class BrokenBarrierException(string? message = null, Exception? cause = null) : Exception(message, cause);
