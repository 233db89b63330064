package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.BDDMockito.given;
import static org.mockito.BDDMockito.then;
import static org.mockito.Mockito.atLeast;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import org.mockito.InOrder;
import org.mockito.InjectMocks;
import org.mockito.Mock;
import org.mockito.MockitoAnnotations;

class MockitoTest {
    interface Store {
        String find(String key, int version);

        Integer count();

        List<String> keys();

        Optional<String> newest();

        void save(String key, Object... values);

        <T> T convert(T value);

        default String describe() {
            return "store";
        }
    }

    static class Shop {
        final Store store;

        Shop(Store store) {
            this.store = store;
        }
    }

    @Mock Store store;
    @InjectMocks Shop shop;

    @BeforeEach
    void createMocks() {
        MockitoAnnotations.openMocks(this);
    }

    @Test
    void unstubbedCallsGiveEmptyValues() {
        assertNull(store.find("a", 1));
        assertEquals(0, store.count());
        assertEquals(List.of(), store.keys());
        assertFalse(store.newest().isPresent());
        assertNull(store.convert(1));
        assertNull(store.describe());
        assertEquals(0, mock(Counter.class).advance());
        assertSame(store, shop.store);
    }

    @Test
    void theLatestMatchingStubAnswersAndItsLastAnswerRepeats() {
        when(store.find(anyString(), anyInt())).thenReturn("any");
        when(store.find(eq("a"), anyInt())).thenReturn("first", "second");
        given(store.convert(any())).willAnswer(call -> call.getArgument(0));
        assertEquals("any", store.find("b", 1));
        assertNull(store.find(null, 1));
        assertEquals("first second second", store.find("a", 1) + " " + store.find("a", 2) + " " + store.find("a", 3));
        assertEquals(5, store.convert(5));
        doThrow(IllegalStateException.class).when(store).save("bad");
        assertThrows(IllegalStateException.class, () -> store.save("bad"));
    }

    @Test
    void verificationCountsCalls() {
        when(store.count()).thenReturn(2);
        verifyNoInteractions(store);
        store.save("a", 1, 2);
        store.save("a", 1, 2);
        store.count();
        verify(store, times(2)).save("a", 1, 2);
        verify(store, atLeast(1)).save(argThat(key -> key.startsWith("a")), eq(1), any());
        verify(store, never()).save("a", 1);
        assertThrows(AssertionError.class, () -> verify(store).save("a", 1L, 2));
        assertThrows(AssertionError.class, () -> verifyNoMoreInteractions(store));
        then(store).should().count();
        verifyNoMoreInteractions(store);
    }

    @Test
    void orderIsChecked() {
        store.count();
        store.keys();
        store.count();
        InOrder order = inOrder(store);
        order.verify(store).count();
        order.verify(store).keys();
        order.verify(store).count();
        assertThrows(AssertionError.class, () -> order.verify(store).keys());
    }

    @Test
    void aSpyIsACopyThatSeesItsOwnCalls() {
        Counter original = new Counter(10);
        Counter counter = spy(original);
        doReturn(5).when(counter).step();
        assertEquals(15, counter.advance());
        assertEquals(10, original.getTotal());
        assertEquals("15 steps", counter.describe("steps"));
        verify(counter).step();
        assertThrows(AssertionError.class, () -> verify(counter).getTotal());
    }

    @Test
    @SuppressWarnings("unchecked")
    void functionsCanBeMockedAndArgumentsCaptured() {
        Consumer<Integer> consumer = mock(Consumer.class);
        new Thread(() -> List.of(1, 2).forEach(consumer)).start();
        ArgumentCaptor<Integer> numbers = ArgumentCaptor.forClass(Integer.class);
        verify(consumer, timeout(30_000)).accept(2);
        verify(consumer, times(2)).accept(numbers.capture());
        assertEquals(List.of(1, 2), numbers.getAllValues());
    }

    @Test
    @SuppressWarnings("unchecked")
    void libraryTypesCanBeMocked() throws Exception {
        List<String> list = mock(List.class);
        when(list.get(0)).thenReturn("a");
        assertEquals("a", list.get(0));
        list.add("b");
        verify(list).add("b");

        Reader reader = spy(new StringReader("x"));
        assertEquals('x', reader.read());
        verify(reader, never()).close();

        Writer writer = mock(Writer.class);
        ((AutoCloseable) writer).close();
        verify(writer).close();
        verifyNoMoreInteractions(writer);
    }
}
