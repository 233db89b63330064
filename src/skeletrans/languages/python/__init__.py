"""Reads Python projects."""
