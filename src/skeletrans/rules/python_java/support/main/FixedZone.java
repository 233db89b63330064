package support;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** A time zone at a fixed offset from UTC. Its own name may be null. */
public record FixedZone(TimeDelta offset, String ownName) implements Represented {
    public static final FixedZone UTC = new FixedZone(TimeDelta.ZERO, null);

    public FixedZone {
        if (offset.abs().days() != 0) {
            throw new IllegalArgumentException("offset must be a timedelta strictly within a day of zero");
        }
    }

    /** The system's zone, as it is at one instant. */
    static FixedZone local(Instant instant) {
        ZonedDateTime there = instant.atZone(ZoneId.systemDefault());
        String name = DateTimeFormatter.ofPattern("zzz", Locale.US).format(there);
        return new FixedZone(TimeDelta.ofSeconds(there.getOffset().getTotalSeconds()), name);
    }

    static FixedZone parse(String offset) {
        int seconds = CalendarDate.valid(() -> ZoneOffset.of(offset)).getTotalSeconds();
        return seconds == 0 ? UTC : new FixedZone(TimeDelta.ofSeconds(seconds), null);
    }

    /** Such as +05:30. */
    String offsetText() {
        LocalTime size = LocalTime.MIDNIGHT.plus(offset.abs().duration());
        return (offset.duration().isNegative() ? "-" : "+") + size;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FixedZone zone && offset.equals(zone.offset);
    }

    @Override
    public int hashCode() {
        return offset.hashCode();
    }

    @Override
    public String repr() {
        if (ownName == null && !offset.isTruthy()) {
            return "datetime.timezone.utc";
        }
        return "datetime.timezone(" + offset.repr() + (ownName == null ? "" : ", " + Reprs.quote(ownName)) + ")";
    }

    @Override
    public String toString() {
        return Objects.toString(ownName, offset.isTruthy() ? "UTC" + offsetText() : "UTC");
    }
}
