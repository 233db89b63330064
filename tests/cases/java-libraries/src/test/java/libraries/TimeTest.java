package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class TimeTest {
    @Test
    void valuesPrintInIsoForm() {
        assertEquals("2020-02-29", LocalDate.of(2020, Month.FEBRUARY, 29).toString());
        assertEquals("at 2020-01-02T03:04", "at " + LocalDateTime.of(2020, 1, 2, 3, 4));
        assertEquals("03:04:05.120", LocalTime.of(3, 4, 5, 120_000_000).toString());
        assertEquals("1970-01-01T00:00:01Z", Instant.ofEpochSecond(1).toString());
        assertEquals("PT24H1.5S", Duration.ofDays(1).plusMillis(1500).toString());
        assertEquals("PT-0.5S", Duration.parse("-PT0.5S").toString());
        assertEquals(-1, Duration.ofMillis(-500).getSeconds());
    }

    @Test
    void theCalendarClampsAndCountsWholeUnits() {
        LocalDate end = LocalDate.of(2020, 1, 31);
        assertEquals(LocalDate.parse("2020-02-29"), end.plusMonths(1));
        assertEquals(0, ChronoUnit.MONTHS.between(end, end.plusMonths(1)));
        assertEquals(30, ChronoUnit.DAYS.between(end, end.plusDays(30)));
        assertEquals("P1M1D", Period.between(end, LocalDate.of(2020, 3, 1)).toString());
        assertEquals("P-1M-1D", Period.between(LocalDate.of(2020, 3, 1), end).toString());
        assertEquals(DayOfWeek.FRIDAY, end.getDayOfWeek());
        assertTrue(end.isBefore(end.plus(Period.ofWeeks(1))));
        assertEquals(LocalTime.of(1, 0), LocalTime.of(23, 0).plusHours(2));
        assertThrows(DateTimeException.class, () -> LocalDate.of(2021, 2, 29));
    }

    @Test
    void patternsWriteAndRead() {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("EEE, d MMM yyyy 'at' hh:mm a", Locale.US);
        LocalDateTime time = LocalDateTime.of(2020, 1, 2, 15, 4);
        assertEquals("Thu, 2 Jan 2020 at 03:04 PM", time.format(format));
        assertEquals(time, LocalDateTime.parse("Thu, 2 Jan 2020 at 03:04 PM", format));
        assertEquals("2020-01-02T15:04:00", DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time));
        DateTimeFormatter optional = DateTimeFormatter.ofPattern("yyyy-MM-dd[ HH:mm[:ss]]");
        assertEquals(time, LocalDateTime.parse("2020-01-02 15:04", optional));
        assertEquals("2020-01-02", optional.format(time.toLocalDate()));
        assertThrows(DateTimeParseException.class, () -> LocalDate.parse("2020-1-2"));
        assertThrows(DateTimeParseException.class, () -> LocalDate.parse("2021-02-29"));
    }

    @Test
    void parsedTextCanBeQueried() {
        TemporalAccessor mail = DateTimeFormatter.RFC_1123_DATE_TIME.parse("Tue, 3 Jun 2008 11:05:30 GMT");
        assertEquals(Instant.parse("2008-06-03T11:05:30Z"), Instant.from(mail));
        assertEquals("Tue, 3 Jun 2008 11:05:30 GMT", DateTimeFormatter.RFC_1123_DATE_TIME.format(mail));
        TemporalAccessor day = DateTimeFormatter.ISO_DATE.parse("2020-01-02");
        assertEquals(LocalDate.of(2020, 1, 2), day.query(TemporalQueries.localDate()));
        assertNull(day.query(TemporalQueries.zone()));
        assertThrows(DateTimeException.class, () -> Instant.from(day));
    }

    @Test
    void zonesAndClocks() {
        Clock clock = Clock.fixed(Instant.parse("2020-01-01T23:30:00Z"), ZoneOffset.ofHours(2));
        assertEquals(LocalDate.of(2020, 1, 2), LocalDate.now(clock));
        assertEquals("2020-01-02T01:30+02:00", OffsetDateTime.now(clock).toString());
        ZonedDateTime utc = ZonedDateTime.now(clock).withZoneSameInstant(ZoneId.of("UTC"));
        assertEquals("2020-01-01T23:30Z[UTC]", utc.toString());
        assertEquals(clock.millis(), utc.toInstant().toEpochMilli());
    }

    @Test
    void oldDatesAreLenient() throws ParseException {
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm", Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("GMT+1"));
        assertEquals(new Date(0), format.parse("1970-01-01 01:00 and more"));
        assertEquals("2021-03-02 00:00", format.format(format.parse("2021-2-30 0:0")));
        format.setLenient(false);
        assertThrows(ParseException.class, () -> format.parse("2021-02-30 00:00"));

        Calendar calendar = new GregorianCalendar(2020, Calendar.JANUARY, 31);
        calendar.set(Calendar.MONTH, Calendar.FEBRUARY);
        calendar.set(Calendar.DAY_OF_MONTH, 10);
        calendar.add(Calendar.DATE, 20);
        assertEquals(Calendar.MARCH, calendar.get(Calendar.MONTH));
        assertEquals(Calendar.SUNDAY, calendar.get(Calendar.DAY_OF_WEEK));
    }

    @Test
    void numbersRoundHalfToEven() throws ParseException {
        DecimalFormatSymbols us = DecimalFormatSymbols.getInstance(Locale.US);
        assertEquals("1,234.12", new DecimalFormat("#,##0.00", us).format(1234.125));
        assertEquals("0.1", new DecimalFormat("#.#", us).format(0.15));
        assertEquals(".50", new DecimalFormat("#.00", us).format(0.5));
        assertEquals("-007", new DecimalFormat("000", us).format(-7));
        assertEquals("-$1,234.50", NumberFormat.getCurrencyInstance(Locale.US).format(new BigDecimal("-1234.5")));
        assertEquals("26%", NumberFormat.getPercentInstance(Locale.US).format(0.256));
        assertEquals("1.234,5", NumberFormat.getInstance(Locale.GERMANY).format(1234.5));
        assertEquals(1234L, NumberFormat.getInstance(Locale.US).parse("1,234.0 apples"));
        assertEquals("it's {0} a 1,000", new MessageFormat("it''s '{0}' {0} {1}", Locale.US).format(new Object[] {"a", 1000}));
    }
}
