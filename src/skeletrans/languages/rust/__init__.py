"""Rust: the items of a file, splicing, and building and testing with Cargo."""
