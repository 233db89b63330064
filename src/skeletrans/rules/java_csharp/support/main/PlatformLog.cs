using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.Extensions.Logging;

namespace Support;

/// <summary>
/// Logging in the manner of java.util.logging: <c>{0}</c> placeholders, handlers, and INFO as the threshold.
/// </summary>
public sealed class PlatformLog(string name) : ILogger
{
    private static readonly ConcurrentDictionary<string, PlatformLog> Loggers = new()
    {
        [""] = new("") { Level = LogLevel.Information, Handlers = [new ConsoleLogHandler()] },
    };

    public string Name => name;

    public LogLevel? Level { get; set; }

    public bool UsesParentHandlers { get; set; } = true;

    public LogHandler[] Handlers { get; private set; } = [];

    private PlatformLog? Parent => this == For("") ? null : For(name[..Math.Max(0, name.LastIndexOf('.'))]);

    public static PlatformLog For(string name) => Loggers.GetOrAdd(name, _ => new PlatformLog(name));

    public void AddHandler(LogHandler handler)
    {
        lock (Loggers)
        {
            Handlers = [.. Handlers, handler.NotNull()];
        }
    }

    public void RemoveHandler(LogHandler handler)
    {
        lock (Loggers)
        {
            Handlers = Array.FindAll(Handlers, each => each != handler);
        }
    }

    public void Write(LogLevel? level, string? message, Exception? exception = null) =>
        Publish(new LogRecord(name, level.Unbox(), message, null, exception));

    public void Write(LogLevel? level, Func<string> message, Exception? exception = null)
    {
        if (IsEnabled(level.Unbox()))
        {
            Write(level, message(), exception);
        }
    }

    public void WriteFormatted(LogLevel? level, string template, params object?[] arguments) =>
        Publish(new LogRecord(name, level.Unbox(), template, arguments, null));

    public IDisposable? BeginScope<TState>(TState state) where TState : notnull => null;

    public bool IsEnabled(LogLevel logLevel) =>
        Level is { } own ? logLevel >= own : Parent?.IsEnabled(logLevel) ?? true;

    public void Log<TState>(
        LogLevel logLevel, EventId eventId, TState state, Exception? exception,
        Func<TState, Exception?, string> formatter) =>
        Write(logLevel, () => formatter(state, exception), exception);

    private void Publish(LogRecord entry)
    {
        for (PlatformLog? logger = IsEnabled(entry.Level) ? this : null; logger is not null;)
        {
            Array.ForEach(logger.Handlers, handler => handler.Publish(entry));
            logger = logger.UsesParentHandlers ? logger.Parent : null;
        }
    }
}

/// <summary>One message, with its parameters not yet filled in.</summary>
public sealed record LogRecord(string LoggerName, LogLevel Level, string? Message, object?[]? Parameters,
    Exception? Thrown);

/// <summary>Lays out a record as text.</summary>
public class LogLayout
{
    public virtual string FormatMessage(LogRecord entry) =>
        entry is { Parameters: [_, ..], Message: { } template } && Regex.IsMatch(template, @"\{\d")
            ? new MessagePattern(template).Format(entry.Parameters)
            : entry.Message!;

    public virtual string Format(LogRecord entry)
    {
        string level = entry.Level switch
        {
            LogLevel.Trace => "FINER",
            LogLevel.Debug => "FINE",
            LogLevel.Information => "INFO",
            LogLevel.Warning => "WARNING",
            _ => "SEVERE",
        };
        string[] lines = [$"{DateTime.Now:s} {entry.LoggerName}", $"{level}: {FormatMessage(entry)}",
            $"{entry.Thrown}"];
        return string.Concat(lines.Where(line => line != "").Select(line => line + Environment.NewLine));
    }
}

/// <summary>Receives the records of the loggers it is added to.</summary>
public abstract class LogHandler
{
    public LogLevel? Level { get; set; } = LogLevel.Trace;

    public LogLayout? Layout { get; set; }

    public virtual bool IsLoggable(LogRecord entry) => entry.Level >= Level;

    public abstract void Publish(LogRecord entry);

    public abstract void Flush();

    public abstract void Close();
}

/// <summary>Writes records to standard error, or to <see cref="Logging.Factory"/> if that is set.</summary>
public class ConsoleLogHandler : LogHandler
{
    public ConsoleLogHandler() => (Level, Layout) = (LogLevel.Information, new LogLayout());

    public override void Publish(LogRecord entry)
    {
        if (Logging.Factory is { } factory)
        {
            factory.CreateLogger(entry.LoggerName)
                .Log(entry.Level, entry.Thrown, "{Message}", Layout!.FormatMessage(entry));
        }
        else if (IsLoggable(entry))
        {
            Console.Error.Write(Layout!.Format(entry));
        }
    }

    public override void Flush() => Console.Error.Flush();

    public override void Close() => Flush();
}
