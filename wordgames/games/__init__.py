"""The rules of play, one file a game: moves in, state out. No widgets."""
