using System;

namespace Support;

/// <summary>An event that knows its source.</summary>
[JavaName("java.util.EventObject")]
public class EventObject(object source) : EventArgs
{
    protected object Source { get; set; } = source ?? throw new ArgumentException("null source");

    public virtual object GetSource() => Source;

    public override string ToString() => JavaText.Of($"{this.GetClass().ClassName()}[source={Source}]");
}
