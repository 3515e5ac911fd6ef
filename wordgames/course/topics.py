"""The lessons, in order."""

# Each lesson's folder in course/, with the files that it adds to the learner's program.
TOPICS = {
    "grids": ("grid.py",),
    "trie": ("trie.py",),
    "frequencies": ("letters.py",),
    "placement": ("placing.py",),
    "snapping": ("snapping.py",),
    "solving": ("solving.py",),
    "game": ("wordsearch.py",),
    "zearch": ("zearch.py",),
    "hangman": ("hangman.py", "typing_game.py"),
    "codewords": ("codeword.py",),
    "lab": (),
    "own_game": (),
    "take_away": ("__main__.py",),
}
FILES = {file: topic for topic, files in TOPICS.items() for file in files}
