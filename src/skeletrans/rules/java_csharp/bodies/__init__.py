"""Statements and expressions: one handler per kind of node."""
