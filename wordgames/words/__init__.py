"""Text as cells, word lists, dictionaries, the trie and letter frequencies."""
