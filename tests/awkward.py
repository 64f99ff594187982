"""Documents that are hard to lay out, in which every word is different, so that a lost one can be named."""

import re

LOOKS = ["classic", "ripple", "military", "space-western", "occult", "letter"]
_FIRST_NUMBER = 1000


class _Writer:
    def __init__(self, random):
        self.random = random
        self.written = []

    def words(self, *counts):
        new = [f"q{_FIRST_NUMBER + len(self.written) + n}" for n in range(self.random.choice(counts))]
        self.written += new
        return " ".join(word + self.random.choice([""] * 30 + ["x" * 8, "W" * 40]) for word in new)

    def table(self):
        across = self.random.choice([2, 5, 14])
        header, *rows = (
            "|" + "|".join(self.words(*[1] * 12, 3, 25) for _ in range(across + extra)) + "|" for extra in (0, 0, 2)
        )
        return "\n".join([header, "|-" * across + "|", *rows])

    def list(self):
        marker = self.random.choice(["- ", "1. ", "123456. "])
        depth = self.random.choice([2, 9, 24])
        return "\n".join(" " * len(marker) * level + marker + self.words(1, 4) for level in range(depth))

    def container(self, depth):
        kind = self.random.choice(["box", "read-aloud", "center", "columns", "columns 3", "columns"])
        between = "\n::: next\n" if kind == "columns" and self.random.random() < 0.6 else "\n\n"
        opening = f"::: {kind} {self.words(0, 0, 3)}"
        return f"{opening}\n{between.join(self.block(depth + 1) for _ in range(self.random.choice([1, 2, 3])))}\n:::"

    def block(self, depth=0):
        if self.random.random() < (0.7, 0.5, 0.35, 0.3, 0.3, 0.2, 0)[depth]:
            return self.container(depth)
        kinds = [
            self.table,
            self.list,
            lambda: self.words(5, 40, 300),
            lambda: f"{'#' * self.random.choice([1, 2, 3])} {self.words(1, 12)}",
            lambda: "> " * self.random.choice([1, 6, 40]) + self.words(8),
            lambda: f"```\n{' ' * self.random.choice([0, 90])}{self.words(3, 30)}\n```",
            lambda: "::: stats\n" + "".join(f"{self.words(1)}: {self.words(1, 1, 9)}\n" for _ in range(6)) + ":::",
            lambda: f"::: {self.random.choice(['track 30', 'clock 6', 'lines 3'])} {self.words(1, 12)}",
        ]
        return self.random.choice(kinds)()


def document(random, blocks):
    """Its Markdown, and its words."""
    writer = _Writer(random)
    body = "\n\n".join(writer.block() for _ in range(blocks))
    return f"---\nlook: {random.choice(LOOKS)}\ntitle: Note\n---\n{body}\n", writer.written


def lost(words, pdf):
    """A word may be broken between two lines, and even have a page's foot or another column between its halves."""
    text = "".join("".join(pdf.pages).lower().split())
    whole = set(re.findall(r"q\d{4}", text))
    broken = len(re.findall(r"q(?!\d{4})", text))
    missing = [word for word in words if word not in whole]
    return missing if len(missing) > broken else []
