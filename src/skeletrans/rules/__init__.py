"""Deterministic translators, one folder per language pair."""
