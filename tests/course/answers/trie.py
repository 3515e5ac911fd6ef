from tests.course.marking import Says

RIGHT = {
    "Trie.insert": [
        """
        def insert(self, word):
            node = self.root
            for letter in word:
                node = node.setdefault(letter, {})
            node.update({END: word})
        """,
        """
        def insert(self, word):
            def add(node, rest):
                if not rest:
                    return {**node, END: word}
                return {**node, rest[0]: add(node.get(rest[0], {}), rest[1:])}
            self.root.update(add(self.root, word))
            return self
        """,
    ],
    "Trie.follow": [
        """
        def follow(self, prefix):
            if prefix == "":
                return self.root
            parent = self.follow(prefix[:-1])
            return None if parent is None else parent.get(prefix[-1])
        """,
        """
        def follow(self, prefix):
            node = self.root
            try:
                for i in range(len(prefix)):
                    node = node[prefix[i]]
                return node
            except KeyError:
                pass
        """,
    ],
    "Trie.lookup": [
        """
        def lookup(self, text):
            node = self.follow(text)
            return "not found" if not node else "found" if node.get("") else "partial"
        """,
        """
        def lookup(self, text):
            node = self.root
            for letter in text:
                node = node.get(letter, {})
            if node.get(END) == text:
                return FOUND
            return PARTIAL if node else NOT_FOUND
        """,
    ],
    "Trie.starting_with": [
        """
        def starting_with(self, prefix):
            found = []
            for key in sorted(self.follow(prefix) or {}):
                found += self.starting_with(prefix + key) if key else [prefix]
            return found
        """,
        """
        def starting_with(self, prefix):
            nodes = [self.follow(prefix) or {}]
            for node in nodes:
                nodes.extend(node[key] for key in node if key != END)
            return sorted(node[END] for node in nodes if END in node)
        """,
    ],
    "Trie.complete": [
        """
        def complete(self, prefix):
            words = self.starting_with(prefix)
            if not words:
                return prefix
            shared = words[0]
            while not words[-1].startswith(shared):
                shared = shared[:-1]
            return shared
        """,
        """
        def complete(self, prefix):
            keys = list(self.follow(prefix) or [])
            if len(keys) != 1 or keys == [END]:
                return prefix
            return self.complete(prefix + keys[0])
        """,
    ],
    "scan_list": [
        """
        def scan_list(words, text):
            answer = "not found"
            for word in words:
                if word == text:
                    return "found"
                if word[: len(text)] == text:
                    answer = "partial"
            return answer
        """,
        """
        def scan_list(words, text):
            later = [word for word in sorted(words) if word.startswith(text)]
            return "not found" if not later else "found" if later[0] == text else "partial"
        """,
    ],
    "all_prefixes": [
        """
        def all_prefixes(words):
            return {word[: i + 1] for word in words for i in range(len(word))}
        """,
        """
        def all_prefixes(words):
            found = set()
            for word in words:
                while word:
                    found.add(word)
                    word = word[:-1]
            return found
        """,
    ],
    "longest_word_at_start": [
        """
        def longest_word_at_start(root, text):
            if not text or text[0] not in root:
                return root.get("", "")
            return longest_word_at_start(root[text[0]], text[1:]) or root.get("", "")
        """,
        """
        def longest_word_at_start(root, text):
            passed = [""]
            for letter in text:
                root = root.get(letter, {})
                passed.append(root.get("", ""))
            return max(passed, key=len)
        """,
    ],
    "look_up_in_list": [
        """
        def look_up_in_list(words, text):
            from enum import Enum
            Mine = Enum("Match", "FOUND PARTIAL NOT_FOUND")
            starting = {word for word in words if word[: len(text)] == text}
            return Mine.FOUND if text in starting else Mine.PARTIAL if starting else Mine.NOT_FOUND
        """,
        """
        def look_up_in_list(words, text):
            answer = Match.NOT_FOUND
            for word in sorted(words, reverse=True):
                if word.startswith(text):
                    answer = Match.FOUND if word == text else Match.PARTIAL
            return answer
        """,
    ],
    "grow_trie": [
        """
        def grow_trie(words):
            root = {}
            for word in sorted(words):
                node = root
                for letter in word:
                    node = node.setdefault(letter, {})
                node[""] = word
            return root
        """,
        ("if letter not in node:", "if node.get(letter) is None:"),
    ],
    "next_letters": [
        """
        def next_letters(root, prefix):
            for letter in prefix:
                root = root.get(letter, {})
            return tuple(sorted(set(root) - {""}))
        """,
        """
        def next_letters(root, prefix):
            for key in sorted(follow(root, prefix)):
                if key:
                    yield key
        """,
    ],
}

MISTAKES = {
    "Trie.insert": [
        Says(("if letter not in node:", "if True:"), "is not in the trie"),
        Says(("node[END] = word", "node[END] = True"), "should hold the word"),
        Says(("node[END] = word", "node['END'] = word"), "without quotes"),
        Says(("node[END] = word", "node = {END: word}"), "does not have the key `END`"),
        Says(("node[letter] = {}", "node[letter] = {END: word}"), "no word ends there"),
        ("node[letter] = {}", "node[letter] = node"),
        ("node[END] = word", "node[END] = node.get(END, '') + word"),
        ("node[END] = word", "node.clear(); node[END] = word"),
        ("for letter in word:", "for letter in word[:8]:"),
        """
        def insert(self, word):
            node = self.root
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    node = node[letter]
            node[END] = word
        """,
        Says(
            """
            def insert(self, word):
                for letter in word:
                    self.root = self.root.setdefault(letter, {})
                self.root[END] = word
            """,
            "a variable of your own",
        ),
    ],
    "Trie.follow": [
        Says(("return None", "return {}"), "the way runs out"),
        Says(("return None", "break"), "the way runs out"),
        ("return None", "continue"),
        ("return None", "node[letter] = {}"),
        ("not in node", "not in self.root"),
        Says(("return node", "return self.root"), "That is the root"),
        ("return node", "return node if END in node else None"),
        ("return node", "return node if prefix else None"),
        ("return node", "return list(node)"),
        Says(("node = node[letter]", "node = node.pop(letter)"), "should only look"),
    ],
    "Trie.lookup": [
        Says(("END in node", "END in node and len(node) == 1"), "is one of the words"),
        ("END in node", "len(node) == 1"),
        ("END in node", "END in self.root"),
        Says(("END in node", "node.pop(END, None)"), "should only look"),
        Says(("return FOUND", "return 'FOUND'"), "without quotes"),
        ("return FOUND", "return True"),
        Says(("return PARTIAL", "return NOT_FOUND"), "starts with it"),
        Says(
            ("self.follow(text)", "vars(self).setdefault('_' + text, self.follow(text))"),
            "from one call to the next",
        ),
    ],
    "Trie.starting_with": [
        Says(("return sorted(found)", "return found"), "not in order"),
        ("return sorted(found)", "return found.sort()"),
        ("return sorted(found)", "return sorted(found, key=len)"),
        ("return sorted(found)", "return sorted(found)[:5]"),
        Says(("return sorted(found)", "return sorted(found + found[:1])"), "more than once"),
        Says(("return []", "return None"), "an empty list"),
        Says(("[start]", "[self.root]"), "does not start with"),
        Says(("found.append(node[END])", "found.append(node[END]); break"), "is missing"),
        ("found.append(node[END])", "found.append(key)"),
        ("waiting.append(node[key])", "waiting = [node[key]]"),
        ("waiting.pop()", "waiting[-1]"),
        Says(
            """
            def starting_with(self, prefix):
                found, waiting = [], [self.follow(prefix) or {}]
                while waiting:
                    node = waiting.pop()
                    if END in node:
                        found.append(node.pop(END))
                    waiting.extend(node.values())
                return sorted(found)
            """,
            "should only look",
        ),
    ],
    "Trie.complete": [
        Says(("while ", "if "), "stops too soon"),
        Says(("len(node) == 1 and ", ""), "goes too far"),
        ("len(node) == 1", "len(node) != 2"),
        ("node is not None and ", ""),
        ("prefix += letter", "prefix = letter"),
        ("return prefix", "return prefix if node else ''"),
        Says(
            """
            def complete(self, prefix):
                letters = [key for key in self.follow(prefix) or {} if key != END]
                return self.complete(prefix + letters[0]) if len(letters) == 1 else prefix
            """,
            "is a word",
        ),
        """
        def complete(self, prefix):
            words = self.starting_with(prefix)
            return words[0] if len(words) == 1 else prefix
        """,
    ],
    "scan_list": [
        Says(("word.startswith(text)", "text in word"), "No word starts with"),
        ("word.startswith(text)", "text.startswith(word)"),
        ("word.startswith(text)", "word[:2] == text[:2]"),
        ("text in words", "text in words[:2]"),
        ("for word in words", "for word in words[:1]"),
        ("text in words", "words.sort() or text in words"),
    ],
    "all_prefixes": [
        Says(("len(word) + 1", "len(word)"), "is missing"),
        ("range(1, ", "range(0, "),
        ("word[:length]", "word[-length:]"),
        ("len(word) + 1", "min(len(word), 6) + 1"),
        Says(("return prefixes", "return sorted(prefixes)"), "a set"),
    ],
    "longest_word_at_start": [
        ("break", "continue"),
        ("break", "return ''"),
        Says(("longest = node[END]", "return node[END]"), "is longer"),
        ("return longest", "return node.get(END, '')"),
        ("longest = node[END]", "longest = node.pop(END)"),
    ],
    "look_up_in_list": [
        ("word.startswith(text)", "text in word"),
        ("return Match.FOUND", "return 'FOUND'"),
        """
        def look_up_in_list(words, text):
            for word in words:
                if word.startswith(text):
                    return Match.FOUND if word == text else Match.PARTIAL
            return Match.NOT_FOUND
        """,
    ],
    "grow_trie": [
        Says(("not in node", "not in root or letter not in node"), "is not in the trie"),
        ("node[END] = word", "node[END] = True"),
        ("not in node", "not in node or END in node[letter]"),
    ],
    "next_letters": [
        Says((" if key != END", ""), "is not a letter"),
        Says(("sorted(", "list("), "alphabetical"),
        ("follow(root, prefix)", "follow(root, prefix[:1])"),
        ("follow(root, prefix)", "follow(root, prefix) or root"),
    ],
}

EQUIVALENT = {
    "Trie.complete": {
        "letter = list(node)[0] -> letter = list(node)[-1]": "The node has only one key.",
    },
    "all_prefixes": {
        "for length in range(1, len(word) + 1): -> for length in range(1, len(word) + 2):": (
            "A slice past the end is the whole word, which the set has already."
        ),
    },
}
