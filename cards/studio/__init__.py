"""The studio that paints the cards: scenes in Python, each finished by its deck's hand."""
