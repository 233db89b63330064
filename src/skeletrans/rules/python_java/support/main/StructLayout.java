package support;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Packs values into bytes by a format of Python's struct module. Native sizes are those of 64-bit Linux. */
public final class StructLayout {
    private static final Pattern ITEM = Pattern.compile("\\s*(\\d*)(\\S)");

    private record Slot(char code, int offset, int size) {}

    private final List<Slot> slots = new ArrayList<>();
    private final ByteOrder order;
    private int size;

    public StructLayout(String format) {
        boolean isNative = !format.matches("(?s)[=<>!].*");
        order = format.matches("(?s)[>!].*") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        for (Matcher item = ITEM.matcher(format.replaceFirst("^[@=<>!]", "")); item.find(); ) {
            int count = item.group(1).isEmpty() ? 1 : Integer.parseInt(item.group(1));
            char code = item.group(2).charAt(0);
            int width = width(code, isNative);
            size += isNative ? Math.floorMod(-size, width) : 0;
            if (code == 's') {
                slots.add(new Slot(code, size, count));
            } else if (code != 'x') {
                IntStream.range(0, count).forEach(i -> slots.add(new Slot(code, size + i * width, width)));
            }
            size += count * width;
        }
    }

    private static int width(char code, boolean isNative) {
        return switch (code) {
            case 'x', 'c', 's', 'b', 'B', '?' -> 1;
            case 'h', 'H' -> 2;
            case 'i', 'I', 'f' -> 4;
            case 'l', 'L' -> isNative ? 8 : 4;
            case 'q', 'Q', 'd' -> 8;
            case 'e', 'p', 'P', 'n', 'N' -> throw new NotTranslated("the struct code " + code);
            default -> throw new StructError("bad char in struct format");
        };
    }

    public int size() {
        return size;
    }

    public Bytes pack(Object... values) {
        if (values.length != slots.size()) {
            throw new StructError("pack expected " + slots.size() + " items for packing (got " + values.length + ")");
        }
        ByteBuffer buffer = ByteBuffer.allocate(size).order(order);
        for (int i = 0; i < values.length; i++) {
            put(buffer.position(slots.get(i).offset()), slots.get(i), values[i]);
        }
        return Bytes.of(buffer.array());
    }

    private void put(ByteBuffer buffer, Slot slot, Object value) {
        char code = slot.code();
        if (code == '?') {
            buffer.put((byte) (Values.truthy(value) ? 1 : 0));
        } else if (code == 's' || code == 'c') {
            if (!(value instanceof ByteSequence bytes) || code == 'c' && bytes.length() != 1) {
                throw new StructError("argument for '" + code + "' must be a bytes object");
            }
            buffer.put(Arrays.copyOf(bytes.toArray(), slot.size()));
        } else if (code == 'f' || code == 'd') {
            if (!Values.isNumber(value)) {
                throw new StructError("required argument is not a float");
            } else if (code == 'd') {
                buffer.putDouble(Numbers.toDouble(value));
            } else {
                buffer.putFloat((float) RealMath.inRange(real -> (float) real, Numbers.toDouble(value)));
            }
        } else if (!Values.isInt(value)) {
            throw new StructError("required argument is not an integer");
        } else {
            try {
                boolean signed = Character.isLowerCase(code);
                buffer.put(BigInts.toBytes(Numbers.integer(value), slot.size(), orderName(), signed).toArray());
            } catch (OverflowError tooLarge) {
                throw new StructError("argument out of range for '" + code + "'");
            }
        }
    }

    private String orderName() {
        return order == ByteOrder.BIG_ENDIAN ? "big" : "little";
    }

    public <R> Tuple<R> unpack(ByteSequence data) {
        if (data.length() != size) {
            throw new StructError("unpack requires a buffer of " + size + " bytes");
        }
        return Tuple.copyOf(Lists.map(
                slots, slot -> Values.<R>cast(get(slot, data.slice(slot.offset(), slot.offset() + slot.size())))));
    }

    public <R> Tuple<R> unpackFrom(ByteSequence data, long offset) {
        long start = offset < 0 ? offset + data.length() : offset;
        return unpack(data.slice(start, start + size));
    }

    private Object get(Slot slot, Bytes bytes) {
        return switch (slot.code()) {
            case '?' -> bytes.get(0) != 0;
            case 's', 'c' -> bytes;
            case 'f' -> (double) ByteBuffer.wrap(bytes.toArray()).order(order).getFloat();
            case 'd' -> ByteBuffer.wrap(bytes.toArray()).order(order).getDouble();
            default -> Ints.normalize(BigInts.fromBytes(bytes, orderName(), Character.isLowerCase(slot.code())));
        };
    }
}
