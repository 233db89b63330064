"""Java projects, read through javac."""
