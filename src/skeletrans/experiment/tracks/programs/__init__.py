"""Whole C programs, translated into Rust or Python and judged by their output."""
