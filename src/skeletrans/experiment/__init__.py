"""Many runs: tasks x arms x seeds, and their statistics."""
