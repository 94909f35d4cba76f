"""The code under test: replaces each unknown word with the closest known one."""

import difflib
import re

WORD = re.compile(r"[^\W\d_]+")


class Corrector:
    def __init__(self, known_text):
        self.words = sorted(set(WORD.findall(known_text)))

    def correct(self, text):
        return WORD.sub(lambda match: self.closest(match.group()), text)

    def closest(self, word):
        if word in self.words:
            return word
        return next(iter(difflib.get_close_matches(word, self.words, n=1)), word)
