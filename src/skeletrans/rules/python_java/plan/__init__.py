"""What is settled for the whole program before any body is read."""
