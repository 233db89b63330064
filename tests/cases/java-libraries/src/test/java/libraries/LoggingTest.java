package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.read.ListAppender;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.ConsoleHandler;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class LoggingTest {
    private final Logger logger = (Logger) LoggerFactory.getLogger(LoggingTest.class);
    private final ListAppender<ILoggingEvent> events = new ListAppender<>();

    @BeforeEach
    void attach() {
        events.start();
        logger.addAppender(events);
    }

    @AfterEach
    void detach() {
        logger.detachAppender(events);
    }

    private String last() {
        return events.list.get(events.list.size() - 1).getFormattedMessage();
    }

    @Test
    void placeholdersAreFilledAsJavaPrints() {
        logger.info("{} {} {} {}", true, 1.0, null, new int[] {1, 2});
        assertEquals("true 1.0 null [1, 2]", last());
        logger.debug("\\{} {} {} {0}", "a");
        assertEquals("{} a {} {0}", last());
        logger.error("{} failed {}", "it", new IllegalStateException("why"));
        assertEquals("it failed {}", last());
        assertEquals(Level.ERROR, events.list.get(2).getLevel());
        assertEquals("{} failed {}", events.list.get(2).getMessage());
    }

    @Test
    void traceIsOffAndStoppedAppendersHearNothing() {
        logger.trace("quiet");
        events.stop();
        logger.warn("unheard");
        assertTrue(events.list.isEmpty());
    }

    @Test
    void levelsComeFromTheConfigurationAndAreInherited() {
        assertFalse(LoggerFactory.getLogger("libraries.quiet.Child").isInfoEnabled());
        assertSame(logger, LoggerFactory.getLogger(LoggingTest.class.getName()));
    }

    @Test
    void platformHandlersHearTheLoggersBelow() {
        List<String> heard = new ArrayList<>();
        java.util.logging.Logger parent = java.util.logging.Logger.getLogger("parent");
        parent.setUseParentHandlers(false);
        parent.addHandler(new ConsoleHandler() {
            @Override
            public void publish(LogRecord entry) {
                heard.add(getFormatter().formatMessage(entry));
            }
        });
        java.util.logging.Logger child = java.util.logging.Logger.getLogger("parent.child");
        child.fine("too quiet");
        child.log(java.util.logging.Level.INFO, "it''s {0}", "here");
        assertEquals(List.of("it's here"), heard);
    }

    @Test
    void eventsReachTheRoot() {
        List<String> heard = new ArrayList<>();
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                heard.add(event.getFormattedMessage());
            }
        };
        appender.start();
        ((Logger) LoggerFactory.getLogger("root")).addAppender(appender);
        logger.info("up");
        appender.stop();
        assertEquals(List.of("up"), heard);
    }
}
