"""Implements `languages.scoring.Subject` for any target that can splice functions and probe their entry."""
