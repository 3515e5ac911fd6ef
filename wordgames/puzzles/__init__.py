"""Making and solving puzzles. They are immutable values, with no input or output."""
