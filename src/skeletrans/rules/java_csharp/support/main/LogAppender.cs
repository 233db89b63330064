using System.Collections.Generic;

namespace Support;

/// <summary>An appender that takes one event at a time, and only while it is started.</summary>
public abstract class LogAppender : ILogAppender
{
    private volatile bool _started;
    private bool _appending;

    public string? Name { get; set; }

    public virtual bool IsStarted() => _started;

    public virtual void Start() => _started = true;

    public virtual void Stop() => _started = false;

    public virtual void DoAppend(LogEvent entry)
    {
        lock (this)
        {
            if (!_started || _appending)
            {
                return;
            }

            _appending = true;
            try
            {
                Append(entry);
            }
            finally
            {
                _appending = false;
            }
        }
    }

    protected abstract void Append(LogEvent entry);
}

/// <summary>Keeps the events it receives.</summary>
public class ListAppender : LogAppender
{
    public IList<LogEvent> Events { get; set; } = new List<LogEvent>();

    protected override void Append(LogEvent entry) => Events.Add(entry);
}
