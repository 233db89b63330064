package support;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stands in for a function, and records its calls. */
public final class Mock {
    private final List<MockCall> calls = new ArrayList<>();
    private Object result;
    private Iterator<?> results;

    public Mock returning(Object value) {
        result = value;
        return this;
    }

    /** One result for each call. An exception among them is thrown. */
    public Mock returningEach(Iterable<?> values) {
        results = values.iterator();
        return this;
    }

    public Object call(Tuple<Object> arguments, Map<String, ?> keywords) {
        calls.add(new MockCall(arguments, keywords));
        Object next = results == null ? result : results.next();
        if (results != null && next instanceof Class) {
            throw new NotTranslated("a class of exception as the effect of a mock");
        } else if (results != null && next instanceof Throwable) {
            throw Protocols.unchecked(next);
        }
        return next;
    }

    public List<MockCall> calls() {
        return calls;
    }

    /** Null before the first call. */
    public MockCall lastCall() {
        return calls.isEmpty() ? null : Lists.get(calls, -1);
    }

    private void expect(boolean holds, String wanted) {
        Expect.that(holds, () -> "expected " + wanted + ", but the calls were " + Values.repr(calls));
    }

    public void assertCalled() {
        expect(!calls.isEmpty(), "a call");
    }

    public Mock assertCalledTimes(int count) {
        expect(calls.size() == count, count + " calls");
        return this;
    }

    public void assertLastCall(MockCall call) {
        expect(Values.equal(call, lastCall()), call.repr() + " last");
    }

    public void assertAnyCall(MockCall call) {
        expect(Containers.contains(calls, call), call.repr());
    }

    /** Unless any order will do, they must follow one another directly. */
    public void assertHasCalls(List<MockCall> wanted, boolean anyOrder) {
        boolean found = anyOrder
                ? wanted.stream().allMatch(call -> Lists.count(calls, call) >= Lists.count(wanted, call))
                : IntStream.rangeClosed(0, calls.size() - wanted.size())
                        .anyMatch(start -> Values.equal(wanted, calls.subList(start, start + wanted.size())));
        expect(found, Values.repr(wanted));
    }
}
