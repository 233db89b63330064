package support;

import java.util.ArrayList;
import java.util.List;

/** Actions that follow a test, the newest first. All of them run, even if one throws. */
public final class Cleanups {
    private final List<Runnable> actions = new ArrayList<>();

    public void add(Runnable action) {
        actions.add(action);
    }

    public void run() {
        if (!actions.isEmpty()) {
            try {
                actions.remove(actions.size() - 1).run();
            } finally {
                run();
            }
        }
    }
}
