package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;
import org.junit.jupiter.api.Test;

class GsonTest {
    @Test
    void treesAreReadWithConversions() {
        JsonObject root = JsonParser.parseString("{\"items\": [1, \"2\", 3.5], \"name\": 7}").getAsJsonObject();
        int sum = 0;
        for (JsonElement item : root.getAsJsonArray("items")) {
            sum += item.getAsInt();
        }
        assertEquals(6, sum);
        assertEquals("7", root.get("name").getAsString());
        assertNull(root.get("missing"));
        assertThrows(JsonSyntaxException.class, () -> JsonParser.parseString("{"));
    }

    @Test
    void treesAreWrittenCompactly() {
        JsonArray items = new JsonArray();
        items.add(1.0);
        items.add("\u00e9<\n");
        JsonObject root = new JsonObject();
        root.add("items", items);
        root.addProperty("open", true);
        assertEquals("{\"items\":[1.0,\"\u00e9<\\n\"],\"open\":true}", root.toString());
    }
}
