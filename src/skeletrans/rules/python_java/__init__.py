"""The rules that translate Python into Java."""
