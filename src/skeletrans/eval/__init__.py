"""Per-test isolation, verdicts and metrics."""
