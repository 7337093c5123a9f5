"""What is done to all the sets together, once each has been read by itself."""

from collections.abc import Iterable, Sequence

from jalkapallo.cards.card import Card, Origin
from jalkapallo.catalog.card_checks import check_names, check_scripts
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.records import labels_of, origins_of
from jalkapallo.catalog.glossary import glossary_of
from jalkapallo.catalog.labels import lend_words
from jalkapallo.catalog.printings import Missing, link_printings, report_missing
from jalkapallo.catalog.sets import CardSet


def run_passes(
    sets: Sequence[CardSet],
    beside: Iterable[Card] = (),
    missing: Missing = report_missing,
    words: Iterable[Origin] = (),
) -> list[Entry]:
    """The final cards. The sets' faults are reported to their documents.

    Args:
        sets: The sets, each read by itself.
        beside: Loaded cards that the sets may name. Those whose ids the sets do not take come
            first in the result.
        missing: What to do about a name that is no card's.
        words: Sets that are not loaded, but whose tags card text may name.
    """
    entries = [entry for each in sets for entry in each.entries]
    taken = {entry.card.id for entry in entries}
    beside = list(beside)
    origins = [*(each.origin for each in sets), *origins_of([*beside, *(e.card for e in entries)])]
    labels = labels_of(origins)
    origins += words
    entries[:0] = [Entry.finished(card) for card in beside if card.id not in taken]
    link_printings(entries, sets, missing)
    lend_words(entries, labels, glossary_of([entry.card for entry in entries], origins))
    check_names(entries, labels)
    check_scripts(entries)
    return entries
