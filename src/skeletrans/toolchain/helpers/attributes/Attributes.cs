// The attributes of NUnit 4 that NUnit 2.6 lacks. The runner gives them their meaning.
using System;

namespace NUnit.Framework;

[AttributeUsage(AttributeTargets.Method)]
public sealed class OneTimeSetUpAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method)]
public sealed class OneTimeTearDownAttribute : Attribute;

public enum LifeCycle
{
    SingleInstance,
    InstancePerTestCase,
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class)]
public sealed class FixtureLifeCycleAttribute(LifeCycle lifeCycle) : Attribute
{
    public LifeCycle LifeCycle { get; } = lifeCycle;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
public sealed class OrderAttribute(int order) : Attribute
{
    public int Order { get; } = order;
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Method)]
public sealed class NonParallelizableAttribute : Attribute;
