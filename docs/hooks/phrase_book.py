"""Writes the phrase book from the examples that the steps and phrases declare.

python docs/hooks/phrase_book.py
"""

from pathlib import Path

from jalkapallo.script import declaring

PAGE = Path(__file__).parents[1] / "phrase-book.md"
HEAD = """# Phrase book

Each line is a whole [script](scripts.md) for a card of that kind. Its two languages mean the
same. Numbers, teams and cards can be changed, and lines put together. The tags are the core set's.

<!-- Written by docs/hooks/phrase_book.py. Every line is a test. -->
"""
FIRST = (
    "Cards in hand",
    "Picking and moving cards",
    "Bonuses",
    "Bookings and goals",
    "Conditions",
    "Chance and choices",
    "When a card acts",
    "Referee cards",
)


def page():
    declaring.load("steps")
    declaring.load("read")
    parts = [HEAD]
    for topic in dict.fromkeys((*FIRST, *sorted(each.topic for each in declaring.EXAMPLES))):
        lines = sorted((each for each in declaring.EXAMPLES if each.topic == topic), key=order)
        rows = (f"| {each.kind} | {cell(each.en)} | {cell(each.fi)} |\n" for each in lines)
        parts.append(f"## {topic}\n\n| Kind | English | Suomeksi |\n|---|---|---|\n{''.join(rows)}")
    return "\n".join(parts)


def order(example):
    return len(example.en), example.en


def cell(text):
    return text.replace("\n", "<br>")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
