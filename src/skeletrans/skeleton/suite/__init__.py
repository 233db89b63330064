"""Derives the classes that someone else's JUnit suite needs, and bridges them to the rules' translation."""
