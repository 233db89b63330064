package support;

import java.util.Map;
import java.util.function.Function;

/** Changes that last until the end of a test. */
public final class MonkeyPatch implements AutoCloseable {
    private final Cleanups cleanups = new Cleanups();

    public void apply(Patch<?> patch) {
        patch.start();
        cleanups.add(patch::stop);
    }

    public void answerInput(Function<String, String> answer) {
        apply(Patch.input(answer, prompt -> answer.apply(prompt.isEmpty() ? "" : Values.str(prompt.get(0)))));
    }

    public <K, V> void put(Map<K, V> map, K key, V value) {
        restoreLater(map, key);
        map.put(key, value);
    }

    public <K, V> void remove(Map<K, V> map, K key, boolean mustExist) {
        if (mustExist || map.containsKey(key)) {
            restoreLater(map, key);
            Maps.pop(map, key);
        }
    }

    private <K, V> void restoreLater(Map<K, V> map, K key) {
        V old = map.get(key);
        cleanups.add(map.containsKey(key) ? () -> map.put(key, old) : () -> map.remove(key));
    }

    @Override
    public void close() {
        cleanups.run();
    }
}
