"""Lesson 2: the drawn trie, its steppers, and its rivals."""

from wordgames.course.trie.explorer import explorer
from wordgames.course.trie.figures import draw_growth, draw_trie
from wordgames.course.trie.rivals import PrefixSet, WordList, WordSet, megabytes, race_chart
from wordgames.course.trie.steps import collect_steps, insert_steps, lookup_steps

__all__ = [
    "PrefixSet",
    "WordList",
    "WordSet",
    "collect_steps",
    "draw_growth",
    "draw_trie",
    "explorer",
    "insert_steps",
    "lookup_steps",
    "megabytes",
    "race_chart",
]
