using System;
using System.IO;

namespace Support;

/// <summary>Runs I/O where its failures may not be thrown, or do not matter.</summary>
public static class QuietIO
{
    public static T Get<T>(Func<T> body)
    {
        try
        {
            return body();
        }
        catch (IOException failure)
        {
            throw new UncheckedIOException(Exceptions.SeeCause, failure);
        }
    }

    public static TResult Apply<T, TResult>(Func<T, TResult> body, T argument) => Get(() => body(argument));

    public static void Run(Action body) => Get(() =>
    {
        body();
        return true;
    });

    public static void Accept<T>(Action<T> body, T argument) => Run(() => body(argument));

    /// <summary>Closes the resource, and adds any failure to the exception that is already on its way.</summary>
    public static T CloseQuietly<T>(IDisposable? resource, T pending) where T : Exception?
    {
        try
        {
            resource?.Dispose();
        }
        catch (Exception failure)
        {
            pending?.AddSuppressed(failure);
        }

        return pending;
    }
}
