using System;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;
using System.Xml.Linq;
using Microsoft.Extensions.Logging;

namespace RoutePlannerSupport;

/// <summary>The named loggers. They print to the console unless <see cref="Factory"/> is set.</summary>
public static class Logging
{
    public const string RootName = "ROOT";

    private static readonly ConcurrentDictionary<string, NamedLogger> Loggers = new();
    private static readonly XDocument? Configuration = ReadConfiguration();

    /// <summary>Set this to send every message to your application's logging.</summary>
    public static ILoggerFactory? Factory { get; set; }

    public static NamedLogger Root { get; } = new(RootName, null) { Level = ConfiguredLevel(null) };

    public static NamedLogger For(Type type) => For(type.ClassName());

    public static NamedLogger For(string name) => name.Equals(RootName, StringComparison.OrdinalIgnoreCase)
        ? Root
        : Loggers.GetOrAdd(name, _ => new NamedLogger(name, Above(name)) { Level = ConfiguredLevel(name) });

    private static NamedLogger Above(string name) =>
        name.LastIndexOfAny(['.', '$']) is > 0 and int end ? For(name[..end]) : Root;

    private static XDocument? ReadConfiguration() =>
        new[] { "logback-test.xml", "logback.xml" }
            .Select(name => Path.Combine(AppContext.BaseDirectory, "Resources", name))
            .Where(File.Exists)
            .Select(path => XDocument.Load(path))
            .FirstOrDefault();

    // Only the levels of a logback configuration are honoured.
    private static LogLevel? ConfiguredLevel(string? name)
    {
        XElement? entry = Configuration?.Descendants(name is null ? "root" : "logger").LastOrDefault(each =>
            name is null || name.Equals(each.Attribute("name")?.Value, StringComparison.OrdinalIgnoreCase));
        return (entry?.Attribute("level") ?? entry?.Element("level")?.Attribute("value"))?.Value.ToUpperInvariant() switch
        {
            "ALL" or "TRACE" => LogLevel.Trace,
            "DEBUG" => LogLevel.Debug,
            "INFO" => LogLevel.Information,
            "WARN" => LogLevel.Warning,
            "ERROR" => LogLevel.Error,
            "OFF" => LogLevel.None,
            _ => null,
        };
    }
}

/// <summary>A logger whose events also reach the appenders of the loggers above it.</summary>
public sealed class NamedLogger(string name, NamedLogger? parent) : ILogger
{
    private readonly object _gate = new();
    private volatile ILogAppender[] _appenders = [];

    public string Name => name;

    public LogLevel? Level { get; set; }

    public LogLevel EffectiveLevel => Level ?? Parent?.EffectiveLevel ?? LogLevel.Debug;

    public bool IsAdditive { get; set; } = true;

    private NamedLogger? Parent => parent;

    public void AddAppender(ILogAppender appender)
    {
        lock (_gate)
        {
            _appenders = _appenders.Contains(appender) ? _appenders : [.. _appenders, appender];
        }
    }

    public bool DetachAppender(ILogAppender appender)
    {
        lock (_gate)
        {
            int before = _appenders.Length;
            _appenders = Array.FindAll(_appenders, each => each != appender);
            return _appenders.Length < before;
        }
    }

    public void DetachAndStopAllAppenders()
    {
        foreach (ILogAppender appender in _appenders)
        {
            DetachAppender(appender);
            appender.Stop();
        }
    }

    public IDisposable? BeginScope<TState>(TState state) where TState : notnull =>
        Logging.Factory?.CreateLogger(name).BeginScope(state);

    public bool IsEnabled(LogLevel logLevel) => logLevel >= EffectiveLevel;

    public void Log<TState>(LogLevel logLevel, EventId eventId, TState state, Exception? exception,
        Func<TState, Exception?, string> formatter)
    {
        if (!IsEnabled(logLevel))
        {
            return;
        }

        var message = state as LogMessage;
        string text = formatter(state, exception);
        var entry = new LogEvent(name, logLevel, message is null ? text : message.Template, message?.Arguments, text,
            exception);
        for (NamedLogger? logger = this; logger is not null; logger = logger.Parent)
        {
            Array.ForEach(logger._appenders, appender => appender.DoAppend(entry));
            if (!logger.IsAdditive)
            {
                return;
            }
        }

        if (Logging.Factory is { } factory)
        {
            factory.CreateLogger(name).Log(logLevel, eventId, state, exception, formatter);
        }
        else
        {
            Console.Out.WriteLine(
                $"{entry.LevelName} {name} -- {text}{(exception is null ? "" : Environment.NewLine + exception)}");
        }
    }
}

/// <summary>Receives the events of the loggers it is added to.</summary>
public interface ILogAppender
{
    void DoAppend(LogEvent entry);

    void Start();

    void Stop();
}

/// <summary>One logged message.</summary>
public sealed record LogEvent(string LoggerName, LogLevel Level, string? Message, object?[]? Arguments,
    string FormattedMessage, Exception? Exception)
{
    public string LevelName => Level switch
    {
        LogLevel.Information => "INFO",
        LogLevel.Warning => "WARN",
        _ => Level.ToString().ToUpperInvariant(),
    };

    public override string ToString() => $"[{LevelName}] {FormattedMessage}";
}
