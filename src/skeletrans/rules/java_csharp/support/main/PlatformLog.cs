using System;
using System.Collections.Concurrent;
using System.Text.RegularExpressions;
using Microsoft.Extensions.Logging;

namespace Support;

/// <summary>
/// Logging in the manner of java.util.logging: <c>{0}</c> placeholders, standard error, and INFO as the threshold.
/// </summary>
public sealed class PlatformLog(string name) : ILogger
{
    private static readonly ConcurrentDictionary<string, PlatformLog> Loggers = new();

    public string Name => name;

    public LogLevel? Level { get; set; }

    public static PlatformLog For(string name) => Loggers.GetOrAdd(name, _ => new PlatformLog(name));

    public void Write(LogLevel? level, string? message, Exception? exception = null) =>
        Log(level.Unbox(), default, message, exception, static (text, _) => text ?? "null");

    public void Write(LogLevel? level, Func<string> message, Exception? exception = null)
    {
        if (IsEnabled(level.Unbox()))
        {
            Write(level, message(), exception);
        }
    }

    public void WriteFormatted(LogLevel? level, string template, params object?[] arguments) =>
        Write(level, () => Regex.Replace(template, @"\{(\d)\}", hole =>
            hole.Value[1] - '0' is var index && index < arguments.Length ? JavaText.Of(arguments[index]) : hole.Value));

    public IDisposable? BeginScope<TState>(TState state) where TState : notnull => null;

    public bool IsEnabled(LogLevel logLevel) => logLevel >= (Level ?? LogLevel.Information);

    public void Log<TState>(LogLevel logLevel, EventId eventId, TState state, Exception? exception,
        Func<TState, Exception?, string> formatter)
    {
        if (Logging.Factory is { } factory)
        {
            factory.CreateLogger(name).Log(logLevel, eventId, state, exception, formatter);
        }
        else if (IsEnabled(logLevel) && logLevel >= LogLevel.Information)
        {
            Console.Error.WriteLine(
                $"{logLevel} {name}: {formatter(state, exception)}{(exception is null ? "" : Environment.NewLine + exception)}");
        }
    }
}
