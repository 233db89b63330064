"""The kinds of task whose problems are whole repositories."""
