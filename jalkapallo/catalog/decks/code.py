"""Deck codes: a deck as one short word.

A code is `jp1` and a number in base 58, whose last three digits are a checksum. The bits of the
rest are a 1, the number of different cards plus one, each card's *slot* (as the gap from the
slot before) and copies, and a 48-bit *seal*.

A slot is a short hash of a card's id, so a code depends on no other card. Among thousands of
loaded cards some share a slot. The seal, a sum of long hashes of each id with its copies, then
says which of them are meant, and refuses a stranger that stands in the slot of a missing card.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.catalog.decks.messages import MESSAGES
from jalkapallo.catalog.ids import former_ids
from jalkapallo.catalog.legality import counts_as
from jalkapallo.errors import DeckError, Problem

_PREFIX = "jp1"
_SHAPE = re.compile(r"(jp[0-9][^\s./\\]*)", re.IGNORECASE)
_LINK = re.compile(r"(?:https?|file)://[^\s#]*#(?:\S*[=/])?(jp[0-9]\w+)(?:&\S*)?")
# No 0, O, I or l, and nothing that a shell, an address or a chat gives a meaning to.
_DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
_BASE = len(_DIGITS)
_CHECK_ROOM = _BASE**3
# The whole number is a multiple of this prime, of which 58 is a primitive root. No change of one
# digit, and no swap of two at any distance, leaves it one.
_PRIME = 195_077
# Slots for each card of the deck. 100,000 loaded cards put about six strangers in a deck's slots.
_SLOT_BITS = 14
_SEAL_BITS = 48
_SEALS = 2**_SEAL_BITS
_MOST_SUMS = 2**18
_MOST_WAYS = 16

_Entry = tuple[int, int]  # a slot, and the copies of the card in it


class _Refused(Exception):
    """Why a code cannot be opened, before it is put in words."""

    def __init__(self, code: str, key: str, at: int | None = None, **slots: object) -> None:
        self.code, self.key, self.at, self.slots = code, key, at, slots


def code_in(text: str) -> str | None:
    """The code, sound or not, that the text is or that a link holds."""
    found = _SHAPE.fullmatch(text) or _LINK.fullmatch(text)
    return found[1] if found else None


def encode(counts: Mapping[str, int]) -> str:
    """The code of the deck that has these copies of these card ids."""
    entries = sorted((_slot(id_, len(counts)), copies) for id_, copies in counts.items())
    return _spell(entries, sum(_stamp(*each) for each in counts.items()) % _SEALS)


def decode(code: str, cards: Iterable[Card], lang: str = "en") -> dict[Card, int]:
    """The copies of each card in a code's deck, or a `DeckError`."""
    try:
        return _decode(code, as_database(cards))
    except _Refused as why:
        message = MESSAGES[why.key](lang, **why.slots)
        excerpt = None if why.at is None else (code, why.at, why.at + 1)
        raise DeckError([Problem(code=why.code, message=message, excerpt=excerpt)]) from None


def _decode(code: str, cards: CardDatabase) -> dict[Card, int]:
    entries, seal = _unspell(code)
    known = known_ids(cards)
    slots: dict[int, list[str]] = {slot: [] for slot, _ in entries}
    for card_id in known if entries else ():
        if (slot := _slot(card_id, len(entries))) in slots:
            slots[slot].append(card_id)
    choices = [[(card_id, copies) for card_id in slots[slot]] for slot, copies in entries]
    missing = sum(not each for each in choices)
    # Two cards of the deck that share a slot are found twice, either way round.
    ways = [] if missing else [dict(picks) for picks in islice(_sealed(choices, seal), _MOST_WAYS)]
    if not ways or len(ways[0]) < len(entries):
        missing = max(1, missing)
        raise _Refused("unknown-card", "code-needs-cards", missing=missing, different=len(entries))
    if any(way != ways[0] for way in ways):
        raise _Refused("limit", "crowded")
    return Counter(known[card_id] for card_id in Counter(ways[0]).elements())


def known_ids(cards: CardDatabase) -> dict[str, Card]:
    """The card that each id in a code means: its own, or a former one that no other card claims."""
    claims: dict[str, list[Card]] = {}
    for card in cards:
        for former in former_ids(card):
            claims.setdefault(former, []).append(card)
    once = {
        former: min(found, key=lambda card: bool(card.reprints))
        for former, found in claims.items()
        if len(set(map(counts_as, found))) == 1
    }
    return once | {card.id: card for card in cards}


def _sealed(
    choices: Sequence[Sequence[tuple[str, int]]], seal: int
) -> Iterator[list[tuple[str, int]]]:
    """Each way to pick one of every choice so that the stamps add up to the seal.

    The choices are split in two, and the sums of one side are looked up among those of the other:
    30 shared slots take 2 × 2¹⁵ sums, and not 2³⁰.
    """
    sides: tuple[list[Sequence[tuple[str, int]]], ...] = ([], [])
    sums = [[0], [0]]
    for choice in sorted(choices, key=len):
        side = len(sums[1]) < len(sums[0])
        if len(sums[side]) * len(choice) > _MOST_SUMS:
            raise _Refused("limit", "crowded")
        stamps = [_stamp(*each) for each in choice]
        sums[side] = [(total + stamp) % _SEALS for stamp in stamps for total in sums[side]]
        sides[side].append(choice)
    where = {total: index for index, total in enumerate(sums[1])}
    for index, total in enumerate(sums[0]):
        if (other := where.get((seal - total) % _SEALS)) is not None:
            yield [*_picks(sides[0], index), *_picks(sides[1], other)]


def _picks(choices: Iterable[Sequence[tuple[str, int]]], index: int) -> Iterator[tuple[str, int]]:
    for choice in choices:
        index, pick = divmod(index, len(choice))
        yield choice[pick]


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])


def _slot(card_id: str, different: int) -> int:
    return _hash(card_id) % (different << _SLOT_BITS)


def _stamp(card_id: str, copies: int) -> int:
    return _hash(f"{copies} {card_id}")


def _spell(entries: Sequence[_Entry], seal: int) -> str:
    bits = ["1", _gamma(len(entries) + 1)]
    last = 0
    for slot, copies in entries:
        high, low = divmod(slot - last, 2**_SLOT_BITS)
        bits += ["0" * high, f"1{low:0{_SLOT_BITS}b}", _gamma(copies)]
        last = slot
    number = int(f"{''.join(bits)}{seal:0{_SEAL_BITS}b}", 2) * _CHECK_ROOM
    number += -number % _PRIME
    digits = []
    while number:
        number, digit = divmod(number, _BASE)
        digits.append(_DIGITS[digit])
    return _PREFIX + "".join(reversed(digits))


def _gamma(number: int) -> str:
    """Elias's gamma code, in which small numbers are short."""
    return "0" * (number.bit_length() - 1) + f"{number:b}"


def _unspell(code: str) -> tuple[list[_Entry], int]:
    if len(code) > limits.DECK_CODE_LENGTH:
        raise _Refused("limit", "long-code", limit=limits.DECK_CODE_LENGTH)
    if re.match("jp[2-9]", code):
        raise _Refused("bad-deck-code", "newer-code", version=code[2])
    number = 0
    for place, char in enumerate(code):
        if char not in (_PREFIX[place] if place < len(_PREFIX) else _DIGITS):
            raise _Refused("bad-deck-code", "bad-character", place, char=char, place=place + 1)
        if place >= len(_PREFIX):
            number = number * _BASE + _DIGITS.index(char)
    payload, seal = divmod(number // _CHECK_ROOM, _SEALS)
    entries = _entries(f"{payload:b}"[1:])
    # Spelling it again tests the checksum, and leaves each deck exactly one code.
    if entries is None or entries != sorted(entries) or _spell(entries, seal) != code:
        raise _Refused("bad-deck-code", "bad-code")
    if sum(copies for _, copies in entries) > limits.DECK_CARDS:
        raise _Refused("limit", "large-deck", limit=limits.DECK_CARDS)
    return entries, seal


def _entries(bits: str) -> list[_Entry] | None:
    at = 0

    def read(width: int | None = None) -> tuple[int, int]:
        """A run of zeros, and the number that starts at the 1 after it."""
        nonlocal at
        start = bits.index("1", at)
        zeros = start - at
        at = start + 1 + (zeros if width is None else width)
        return zeros, int(bits[start:at], 2)

    entries = []
    slot = 0
    try:
        for _ in range(read()[1] - 1):
            high, low = read(_SLOT_BITS)
            slot += (high << _SLOT_BITS) + low % 2**_SLOT_BITS
            entries.append((slot, read()[1]))
    except ValueError:  # the bits ran out
        return None
    return entries
