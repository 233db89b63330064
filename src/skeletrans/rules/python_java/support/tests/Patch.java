package support;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Puts something in the place of a global value, from `start` until `stop`. */
public final class Patch<T> {
    private final T replacement;
    private final Function<T, Runnable> install;
    private Runnable undo = () -> {};

    /** `install` makes the change, and returns the action that undoes it. */
    private Patch(T replacement, Function<T, Runnable> install) {
        this.replacement = replacement;
        this.install = install;
    }

    private static <V> Runnable swap(V old, V replacement, Consumer<V> assign) {
        assign.accept(replacement);
        return () -> assign.accept(old);
    }

    public static <T extends TextFile> Patch<T> stdout(T file) {
        return new Patch<>(file, given -> swap(Console.out, given, value -> Console.out = value));
    }

    public static <T extends TextFile> Patch<T> stderr(T file) {
        return new Patch<>(file, given -> swap(Console.err, given, value -> Console.err = value));
    }

    public static <T extends TextFile> Patch<T> stdin(T file) {
        return new Patch<>(file, given -> swap(Console.in, given, value -> Console.in = value));
    }

    public static Patch<List<String>> arguments(List<String> arguments) {
        return new Patch<>(arguments, given -> swap(Console.arguments, given, value -> Console.arguments = value));
    }

    public static Patch<Mock> print() {
        return new Patch<>(
                new Mock(), mock -> swap(Printer.replacement, mock::call, value -> Printer.replacement = value));
    }

    public static Patch<Mock> input(Mock answers) {
        return input(answers, prompt -> answers.call(prompt, Maps.of()));
    }

    static <T> Patch<T> input(T shown, Function<Tuple<Object>, Object> answer) {
        return new Patch<>(shown, given -> swap(Prompt.replacement, answer, value -> Prompt.replacement = value));
    }

    /** The map gets all its old entries back, whatever else changed them meanwhile. */
    public static <K, V> Patch<Map<K, V>> entries(Map<K, V> map, Map<? extends K, ? extends V> changes, boolean clear) {
        return new Patch<>(
                map,
                given -> swap(Maps.<K, V>merge(map), Maps.<K, V>merge(clear ? Map.of() : map, changes), entries -> {
                    map.clear();
                    map.putAll(entries);
                }));
    }

    public static <T> T made(Supplier<T> factory) {
        return factory.get();
    }

    public T start() {
        undo = install.apply(replacement);
        return replacement;
    }

    public void stop() {
        undo.run();
        undo = () -> {};
    }
}
