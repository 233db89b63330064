"""Runs the source tests and records the units that each reaches."""
