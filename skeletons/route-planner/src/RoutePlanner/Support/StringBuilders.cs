using System;
using System.Linq;
using System.Text;

namespace RoutePlannerSupport;

/// <summary>The operations of Java's <c>StringBuilder</c> that .NET's lacks or does differently.</summary>
public static class StringBuilders
{
    public static StringBuilder AppendText(this StringBuilder builder, object? value) =>
        builder.Append(JavaText.Of(value));
}
