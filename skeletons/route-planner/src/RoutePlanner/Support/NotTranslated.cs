using System;

namespace RoutePlannerSupport;

/// <summary>Stands for a value whose expression has not been translated.</summary>
public static class NotTranslated
{
    public static T Value<T>(string reason) => throw new NotImplementedException(reason);
}
