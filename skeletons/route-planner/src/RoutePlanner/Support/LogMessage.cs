using System;
using System.Linq;
using System.Text;
using Microsoft.Extensions.Logging;

namespace RoutePlannerSupport;

/// <summary>A message whose <c>{}</c> placeholders are filled in only when it is written.</summary>
public sealed record LogMessage(string? Template, object?[] Arguments)
{
    public bool Equals(LogMessage? other) =>
        other is not null && Template == other.Template && Arguments.Length == other.Arguments.Length
        && Arguments.Zip(other.Arguments, Equality.AreEqual).All(equal => equal);

    public override int GetHashCode() => Template?.GetHashCode() ?? 0;

    public override string ToString()
    {
        if (Template is null)
        {
            return null!;
        }

        var text = new StringBuilder();
        int at = 0;
        int used = 0;
        while (used < Arguments.Length && Template.IndexOf("{}", at, StringComparison.Ordinal) is >= 0 and int hole)
        {
            bool backslash = hole > 0 && Template[hole - 1] == '\\';
            bool escaped = backslash && !(hole > 1 && Template[hole - 2] == '\\');
            text.Append(Template, at, hole - at - (backslash ? 1 : 0))
                .Append(escaped ? "{}" : Render(Arguments[used++]));
            at = hole + 2;
        }

        return text.Append(Template, at, Template.Length - at).ToString();
    }

    private static string Render(object? value)
    {
        try
        {
            return value is Array items
                ? $"[{string.Join(", ", items.Cast<object>().Select(Render))}]"
                : JavaText.Of(value);
        }
        catch (Exception)
        {
            // Logging must not break its caller.
            return "[FAILED toString()]";
        }
    }
}

/// <summary>Logs with <c>{}</c> placeholders. An exception in last place is attached, not printed.</summary>
public static class LogMessageExtensions
{
    public static void WriteDebug(this ILogger logger, string? template, params object?[]? arguments) =>
        logger.WriteLog(LogLevel.Debug, template, arguments);

    public static void WriteWarning(this ILogger logger, string? template, params object?[]? arguments) =>
        logger.WriteLog(LogLevel.Warning, template, arguments);

    public static void WriteLog(this ILogger logger, LogLevel? level, string? template, params object?[]? arguments)
    {
        arguments ??= [null];
        var exception = arguments.LastOrDefault() as Exception;
        var message = new LogMessage(template, exception is null ? arguments : arguments[..^1]);
        logger.Log(level.Unbox(), default, message, exception, static (state, _) => state.ToString());
    }
}
