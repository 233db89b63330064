"""What every target language shares. `language.Language` is the protocol that each one implements."""
