package support;

import java.util.List;
import java.util.Map;

/** The values that an ArgumentParser found, by name. */
public record ParsedArguments(Map<String, Object> values) implements Represented {
    public Object get(String name) {
        if (!values.containsKey(name)) {
            throw new AttributeError("'Namespace' object has no attribute '" + name + "'");
        }
        return values.get(name);
    }

    @Override
    public String repr() {
        List<String> parts = Lists.map(values.keySet(), name -> name + "=" + Values.repr(values.get(name)));
        return "Namespace(" + String.join(", ", parts) + ")";
    }

    @Override
    public String toString() {
        return repr();
    }
}
