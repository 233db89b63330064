"""Translate whole repositories and prove, test by test, which parts are right."""
