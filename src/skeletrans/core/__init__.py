"""Plain types and the workspace on disk."""
