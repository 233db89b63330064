using System;

namespace Support;

/// <summary>Disposes of a resource without letting a failure to do so hide the failure of the code that used it.</summary>
public sealed class Closer(IDisposable? resource) : IDisposable
{
    public Exception? Failure { get; set; }

    public void Dispose()
    {
        try
        {
            resource?.Dispose();
        }
        catch (Exception second) when (Failure is not null)
        {
            Failure.AddSuppressed(second);
        }
    }
}
