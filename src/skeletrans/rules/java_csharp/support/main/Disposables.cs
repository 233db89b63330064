using System;

namespace Support;

/// <summary>Makes a resource out of the action that closes it.</summary>
public static class Disposables
{
    public static IDisposable From(Action close) => new Closing(close);

    private sealed class Closing(Action close) : IDisposable
    {
        public void Dispose() => close();
    }
}
