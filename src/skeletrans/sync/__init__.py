"""Brings a translation up to date with its source, keeping answers and hand edits."""
