"""Words to try a trie on, and sentences about what went wrong, for every check of this topic."""

from random import Random
from string import ascii_uppercase

from wordgames.course.trie.figures import nodes_of
from wordgames.words.trie import END, Node, Trie

LISTS = [
    ["A"],
    ["AT"],
    ["DOG", "DO"],
    ["DO", "DOG"],
    ["AT", "TO"],
    ["AT", "AS"],
    ["AT", "AN", "AS"],
    ["A", "I", "O", "X"],
    ["ADDER", "AD"],
    ["CAR", "CART", "CAT", "DO", "DOG"],
    ["CARTOONISTS", "CARTOON", "CARTON"],
]
_TEXTS = ["A", "AT", "AX", "ADD", "D", "DO", "DOGS", "CA", "CAR", "CARTOON", "CARTOONI", "CXAT"]
QUESTIONS = [
    (words, text)
    for words in LISTS
    for text in ["", "T", *(text for text in _TEXTS if text[0] == words[0][0])]
]


def random_words(rng: Random) -> list[str]:
    """Made-up words in no order. Most grow from the start of another, so that they share nodes."""
    letters, words = rng.sample(ascii_uppercase, rng.randint(2, 5)), [""]
    for _ in range(rng.randint(1, 12)):
        start = rng.choice(words)[: rng.randint(0, 12)]
        words.append(start + "".join(rng.choices(letters, k=rng.randint(1, 4))))
    unique = list(dict.fromkeys(words[1:]))
    return rng.sample(unique, len(unique))


def random_question(rng: Random) -> tuple[list[str], str]:
    """Some words and a text: one of them, its start, its end, or a near miss."""
    words = random_words(rng)
    word, stray = rng.choice(words), rng.choice(rng.choice(words))
    cut = rng.randint(1, len(word))
    start, end = word[:cut], word[cut:]
    return words, rng.choice([word, start, start, end, start + stray + end, word + stray])


def with_root(question: tuple[list[str], str]) -> tuple[Node, str]:
    """The same question, for a function that is handed a trie's root in place of its words."""
    words, text = question
    return Trie(words).root, text


def answer_explained(expected: object, answer: object, words: list[str], text: str) -> str:
    """Why a lookup should have given another of the three answers."""
    if answer in ("FOUND", "PARTIAL", "NOT_FOUND"):
        return f"That is the string `{answer!r}`. The three answers are names, without quotes."
    longer = [word for word in words if word.startswith(text)]
    if text in words:
        return f"{text} is one of the words, so the answer should be `FOUND`."
    if longer:
        return f"`{text!r}` is no word, but {longer[0]} starts with it, so it should be `PARTIAL`."
    return f"No word starts with {text}, so the answer should be `NOT_FOUND`."


def nodes_explained(expected: Node, root: object, words: list[str]) -> str:
    """The first place at which a trie differs from the one that the words should make."""
    if not isinstance(root, dict):
        return ""
    theirs = {"": root}
    for path, wanted in nodes_of(expected).items():
        node, name = theirs[path], f"node for {path}" if path else "root"
        if not isinstance(node, dict):
            return f"The {name} should be a dict, but it is `{node!r:.40}`."
        if "END" in node:
            return "That key is the string `'END'`. Write `END` as a name, without quotes."
        for key in wanted:
            if key == END and key not in node:
                return f"{path} is a word, but its node does not have the key `END`."
            if key not in node:
                word = next(word for word in words if word.startswith(path + key))
                return f"{word} is not in the trie: the {name} has no branch for {key}."
        if END in wanted and node[END] != path:
            return f"Under `END`, the {name} should hold the word `{path!r}`."
        for key in node:
            if key == END and key not in wanted:
                return f"The {name} has the key `END`, but no word ends there."
            if key not in wanted:
                return f"The {name} has a branch for `{key!r}`, which no word needs."
        theirs |= {path + key: node[key] for key in node if key != END}
    return ""
