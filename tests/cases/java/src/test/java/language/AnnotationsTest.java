package language;

import static org.junit.jupiter.api.Assertions.*;

import java.lang.annotation.*;
import org.junit.jupiter.api.Test;

class AnnotationsTest {
    enum Weight { LIGHT, HEAVY }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @interface Tag {
        String value();

        Weight weight() default Weight.LIGHT;

        int[] sizes() default {};
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tags {
        Tag[] value();
    }

    @interface Note {}

    @Tag("a")
    @Tag(value = "b", weight = Weight.HEAVY, sizes = 3)
    @Note
    static class Parcel {}

    static class Letter extends Parcel {}

    @Test
    void repeatedAnnotationsKeepTheirOrderAndDefaults() {
        Tag[] tags = Parcel.class.getAnnotationsByType(Tag.class);
        assertEquals("a LIGHT 0", tags[0].value() + " " + tags[0].weight() + " " + tags[0].sizes().length);
        assertEquals("b HEAVY 3", tags[1].value() + " " + tags[1].weight() + " " + tags[1].sizes()[0]);
    }

    @Test
    void retentionAndInheritanceLimitWhatIsSeen() {
        assertFalse(Parcel.class.isAnnotationPresent(Note.class));
        assertNull(Letter.class.getAnnotation(Tag.class));
    }
}
