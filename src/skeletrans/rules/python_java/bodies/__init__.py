"""Statements and expressions. One pass both infers their types and writes their Java."""
