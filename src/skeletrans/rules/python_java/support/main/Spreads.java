package support;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks the arguments that a call spreads from a sequence or a map, as Python does. */
public final class Spreads {
    private Spreads() {
    }

    public static <T> List<T> positions(Iterable<? extends T> items, int least, int most) {
        List<T> values = Generator.<T>from(items).toList();
        if (values.size() < least || values.size() > most) {
            throw new TypeError("wrong number of positional arguments: " + values.size());
        }
        return values;
    }

    public static <T> List<T> after(List<T> values, int count) {
        return values.subList(Math.min(count, values.size()), values.size());
    }

    public static Map<String, Object> anyKeywords(Object map) {
        return Values.cast(map);
    }

    public static Map<String, Object> keywords(Object map, String... allowed) {
        for (String name : without(anyKeywords(map), allowed).keySet()) {
            throw new TypeError("got an unexpected keyword argument '" + name + "'");
        }
        return anyKeywords(map);
    }

    /** The keywords, and the positional arguments under the names of their parameters. */
    public static Map<String, Object> named(Iterable<?> items, Object keywords, String... names) {
        Map<String, Object> all = new LinkedHashMap<>(anyKeywords(keywords));
        List<Object> values = positions(items, 0, names.length);
        for (int index = 0; index < values.size(); index++) {
            if (all.containsKey(names[index])) {
                throw new TypeError("got multiple values for argument '" + names[index] + "'");
            }
            all.put(names[index], values.get(index));
        }
        return all;
    }

    public static Object required(Map<String, Object> keywords, String name) {
        if (!keywords.containsKey(name)) {
            throw new TypeError("missing a required argument: '" + name + "'");
        }
        return keywords.get(name);
    }

    public static Map<String, Object> without(Map<String, Object> keywords, String... names) {
        Map<String, Object> rest = new LinkedHashMap<>(keywords);
        rest.keySet().removeAll(Arrays.asList(names));
        return rest;
    }
}
