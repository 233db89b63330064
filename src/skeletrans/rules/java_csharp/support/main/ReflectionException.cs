using System;

namespace Support;

/// <summary>A type or member could not be found or used by reflection.</summary>
[JavaName("java.lang.ReflectiveOperationException")]
public class ReflectionException(string? message = null, Exception? cause = null) : Exception(message, cause);

/// <summary>No type has the name.</summary>
[JavaName("java.lang.ClassNotFoundException")]
public class ClassNotFoundException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);

/// <summary>No field has the name.</summary>
[JavaName("java.lang.NoSuchFieldException")]
public class NoSuchFieldException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);

/// <summary>No method or constructor has the name and parameters.</summary>
[JavaName("java.lang.NoSuchMethodException")]
public class NoSuchMethodException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);

/// <summary>The type cannot be instantiated.</summary>
[JavaName("java.lang.InstantiationException")]
public class InstantiationException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);

/// <summary>The member may not be used from here.</summary>
[JavaName("java.lang.IllegalAccessException")]
public class IllegalAccessException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);

/// <summary>Carries what a method threw when it was called by reflection.</summary>
[JavaName("java.lang.reflect.InvocationTargetException")]
public class InvocationTargetException(string? message = null, Exception? cause = null)
    : ReflectionException(message, cause);
