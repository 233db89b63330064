package support;

/** A variable that a lambda can assign. */
public final class Ref<T> {
    public T value;

    public Ref() {}

    public Ref(T value) {
        this.value = value;
    }
}
