"""One thin view a game, on a shared board and a shared frame."""
