package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;

class ReflectionTest {
    public static class Account {
        private int balance = 5;
        private String owner = "nobody";

        public Account() {}

        private Account(String owner) {
            throw new UnsupportedOperationException(owner);
        }

        public String getOwner() {
            return owner;
        }

        private int addInterest(int percent) {
            return balance += balance * percent / 100;
        }
    }

    @Test
    void fieldsAreFoundByTheirJavaNames() throws Exception {
        Account account = new Account();
        Field owner = Account.class.getDeclaredField("owner");
        owner.setAccessible(true);
        owner.set(account, "somebody");
        assertEquals("somebody", account.getOwner());
        assertEquals("owner", owner.getName());
        Field balance = Account.class.getDeclaredField("balance");
        balance.setAccessible(true);
        assertEquals(5, balance.getInt(account));
        assertThrows(NoSuchFieldException.class, () -> Account.class.getDeclaredField("other"));
    }

    @Test
    void methodsAreFoundByTheirJavaNames() throws Exception {
        Method add = Account.class.getDeclaredMethod("addInterest", int.class);
        add.setAccessible(true);
        assertEquals(10, add.invoke(new Account(), 100));
        assertEquals("nobody", Account.class.getMethod("getOwner").invoke(new Account()));
        assertThrows(NoSuchMethodException.class, () -> Account.class.getDeclaredMethod("addInterest", long.class));
    }

    @Test
    void constructorsWrapWhatTheyThrow() throws Exception {
        assertInstanceOf(Account.class, Class.forName("libraries.ReflectionTest$Account").getConstructor().newInstance());
        Constructor<Account> hidden = Account.class.getDeclaredConstructor(String.class);
        assertTrue(Modifier.isPrivate(hidden.getModifiers()));
        hidden.setAccessible(true);
        assertEquals("x", assertThrows(InvocationTargetException.class, () -> hidden.newInstance("x")).getCause().getMessage());
        assertThrows(ReflectiveOperationException.class, () -> Class.forName("libraries.Missing"));
    }
}
