"""The graph that fills a skeleton."""
