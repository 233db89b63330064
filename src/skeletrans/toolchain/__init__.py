"""Finds or installs compilers, and runs processes in the sandbox."""
