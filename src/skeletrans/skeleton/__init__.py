"""Source and target skeletons."""
