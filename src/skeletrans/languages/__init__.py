"""One folder per language: read a project, splice, compile, run tests."""
