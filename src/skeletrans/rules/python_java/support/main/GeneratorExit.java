package support;

/** Unwinds a generator that was closed or abandoned. */
public class GeneratorExit extends Error {
    public GeneratorExit() {}

    public GeneratorExit(String message) {
        super(message);
    }
}
