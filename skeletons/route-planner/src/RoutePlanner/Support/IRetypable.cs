using System;

namespace RoutePlannerSupport;

/// <summary>An immutable generic value that can copy itself under other type arguments.</summary>
public interface IRetypable
{
    object Retype(Type target);
}
