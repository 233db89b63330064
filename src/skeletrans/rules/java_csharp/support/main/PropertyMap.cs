using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>Java's <c>Properties</c>: a map of settings that falls back on defaults.</summary>
[JavaName("java.util.Properties")]
public class PropertyMap(PropertyMap? defaults = null) : ConcurrentMap<object, object>
{
    public virtual string? GetProperty(string key) => Get(key) as string ?? defaults?.GetProperty(key);

    public virtual string? GetProperty(string key, string? fallback) => GetProperty(key) ?? fallback;

    public virtual object? SetProperty(string key, string value) => Put(key, value);

    public string? RemoveProperty(string key) => (string?)RemoveKey(key);

    public ISet<string> StringPropertyNames()
    {
        var names = new MapSet<string>(new HashMap<string, bool?>());
        names.AddAll(defaults?.StringPropertyNames().ToArray() ?? []);
        names.AddAll(KeySet().OfType<string>().Where(key => Get(key) is string));
        return Unmodifiable.Set(names);
    }

    public override object Clone()
    {
        var copy = new PropertyMap(defaults);
        copy.PutAll(this);
        return copy;
    }
}
