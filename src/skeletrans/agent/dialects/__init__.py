"""What the agent must know of each target language, beyond its syntax. `find.py` chooses."""
