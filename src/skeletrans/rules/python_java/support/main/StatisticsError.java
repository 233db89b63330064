package support;

/** There is too little data for a statistic. */
public class StatisticsError extends IllegalArgumentException {
    public StatisticsError() {}

    public StatisticsError(String message) {
        super(message);
    }
}
