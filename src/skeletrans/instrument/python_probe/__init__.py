"""Runs inside the project's own environment, so it imports only pytest, the standard library and itself."""
