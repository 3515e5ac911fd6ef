"""Word searches: hiding words in a grid, and finding them again."""
