"""Scores a Java translation: Maven and JUnit behind `languages.scoring.Subject`."""
