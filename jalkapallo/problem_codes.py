"""Every code that a `Problem` can have, with its severity and its meaning.

Programs match on these, so none is ever renamed. The manual's list is made from here.
"""

from typing import Final

_ERROR: Final = "error"
_WARNING: Final = "warning"
_EITHER: Final = "error or warning"

CODES: Final = {
    "ambiguous": (
        _ERROR,
        "Card text can be read in several ways. The message has the wording for each.",
    ),
    "ambiguous-card": (
        _ERROR,
        "A line of a deck list can mean two cards, two counts, or a card and a heading.",
    ),
    "art-outside-folder": (_ERROR, "An `art` path leads out of its card set's folder."),
    "art-text-lost": (_WARNING, "An SVG has text of a kind that printing does not draw."),
    "bad-cancel": (_ERROR, "`cancel` has nothing to cancel, or names the wrong thing."),
    "bad-character": (_ERROR, "A text has a NUL, half of a surrogate pair or a non-character."),
    "bad-deck-code": (_ERROR, "A deck code is mistyped, cut short, or of a later version."),
    "bad-digest": (_ERROR, "A log has been changed since it was written."),
    "bad-event": (
        _ERROR,
        "A line of a log is no move or event, or cannot happen after the lines before it.",
    ),
    "bad-gzip": (_ERROR, "A packed log's gzip data is damaged, or more follows it."),
    "bad-header": (
        _ERROR,
        "A log's first line has cards, decks or a seed that do not fit together.",
    ),
    "bad-id": (
        _ERROR,
        "An id has more than `a-z`, `0-9` and hyphens, or none can be made from the name.",
    ),
    "bad-line": (
        _ERROR,
        "A line of a log is not a JSON object in UTF-8, or follows the log's end.",
    ),
    "bad-move": (_ERROR, "A scenario's move lacks its team, or is not the spelling of a move."),
    "bad-position": (_ERROR, "A starting position cannot occur in its variant."),
    "bad-search-value": (_ERROR, "A search key cannot take this value."),
    "bad-tag": (_ERROR, "A tag has more than letters, digits and hyphens."),
    "bad-value": (_ERROR, "A value is empty, or is not one of those that its key takes."),
    "bad-wording": (_ERROR, "A script's words are known, but do not make a sentence."),
    "banned-card": (_ERROR, "The deck has a card that the variant bans."),
    "blurred-art": (_WARNING, "A card's picture has too few pixels: under 100 dpi in print."),
    "broken-art": (
        _WARNING,
        "A card's picture is damaged, too large or of an unknown format. The card is printed "
        "without it.",
    ),
    "circular-bonus": (_ERROR, "A `have` sentence reads points that bonuses change."),
    "conflicting-errata": (_ERROR, "Two errata set one key of one card on one date."),
    "converted-cell": (
        _ERROR,
        "A spreadsheet has turned a cell into a truth value, a percentage or a fraction.",
    ),
    "crossed-out": (
        _WARNING,
        "A card's row starts with `#` or is struck through, but is read all the same.",
    ),
    "cut-by-comment": (_WARNING, "A `#` ends an unquoted YAML text, perhaps by accident."),
    "cut-off": (_ERROR, "A log stops before its last line."),
    "deck-search": (
        _WARNING,
        "A step goes through a whole deck, which gives away the opposing hand if the deck is "
        "shared.",
    ),
    "deck-size": (_ERROR, "The deck has more or fewer cards than the variant asks for."),
    "doubtful-cell": (
        _WARNING,
        "A number is shown otherwise than it is read, or a column may not be the cards'.",
    ),
    "doubtful-encoding": (_WARNING, "A file is not Unicode, and its letters may be misread."),
    "duplicate-id": (_ERROR, "Two loaded cards have the same id."),
    "empty-deck": (_ERROR, "A deck list has no cards."),
    "empty-group": (_WARNING, "No loaded card can be in a script's group."),
    "encoding": (_ERROR, "A file is not text in Unicode, Windows-1252 or Mac Roman."),
    "extra-cell": (_ERROR, "A row has more cells than the header."),
    "flavour-in-script": (_ERROR, "A script has a shout, which belongs in flavour."),
    "formula-error": (_ERROR, "A cell holds a formula's error, such as `#REF!`."),
    "formula-without-value": (_ERROR, "A formula was saved without its value."),
    "free-price": (
        _WARNING,
        "An offer looks like a price, but a team that cannot pay can accept it too.",
    ),
    "garbled-text": (_ERROR, "A text has letters that were once read in the wrong encoding."),
    "hidden-sheet": (_WARNING, "A hidden sheet has cards, which are not read."),
    "illegal-set": (_ERROR, "The deck has a card that is in none of the variant's legal sets."),
    "impossible-deck": (_WARNING, "A variant asks for more players than its decks have cards."),
    "label-as-tag": (_WARNING, "A card's tag is typed as another tag's label."),
    "limit": (_ERROR, "Something is past a limit, which the message states."),
    "looks-like-a-date": (_ERROR, "A cell holds a date or a time where a number or text belongs."),
    "misplaced-key": (
        _ERROR,
        "A key belongs to another kind of card, or to a variant with other decks.",
    ),
    "misplaced-roll": (_ERROR, "`roll` is in an `only if`, a moment's `if` or a `have` sentence."),
    "missing-art": (_WARNING, "A card's picture does not exist. The card is printed without it."),
    "missing-column": (_ERROR, "A sheet has no column for a required key."),
    "missing-glyph": (_WARNING, "No font has a letter on a card, so it prints as a box."),
    "missing-key": (_ERROR, "A required key or cell is missing."),
    "missing-place": (_ERROR, "Card text does not say where its cards are."),
    "missing-side": (_ERROR, "A group does not say whose cards it means."),
    "never-drawn": (_ERROR, "The card to measure or tune is in no deck."),
    "never-playable": (_WARNING, "A referee card names no moment."),
    "never-runs": (_EITHER, "Steps follow `end attack` or `score`."),
    "never-stays": (
        _EITHER,
        "An event card has points, a `when` or a `have` sentence, but no `stay`.",
    ),
    "newer-format": (_ERROR, "A file's `format` is higher than this release reads."),
    "no-cost": (_WARNING, "A card has no `cost`, and a variant has a budget."),
    "no-effect": (
        _EITHER,
        "A moment, step or test of a die can never make a difference, or a "
        "card's effect is in its `text` alone.",
    ),
    "no-goals": (_ERROR, "No goal was scored in any match, so no card can be measured."),
    "no-header": (
        _EITHER,
        "A sheet has no row that names its columns: a warning if another sheet of the workbook "
        "has.",
    ),
    "no-legal-deck": (
        _ERROR,
        "The pool and the required cards cannot meet the variant's deck rules.",
    ),
    "no-opponent": (
        _ERROR,
        "The shipped decks cannot be made of the loaded cards, and no other opponent was named.",
    ),
    "no-scenarios": (_ERROR, "There is no scenario to run."),
    "not-a-card": (
        _EITHER,
        "A row is not read as a card: an error if it has a script, or is a card above the header.",
    ),
    "not-a-card-set": (
        _ERROR,
        "A variant, scenario file, deck list or log was given where cards are needed.",
    ),
    "not-a-log": (_ERROR, "The file's first line is not a log's header."),
    "not-found": (
        _ERROR,
        "There is no such file, folder, bundled set or deck, or a folder has nothing of the kind.",
    ),
    "not-kept": (_WARNING, "Something is left out of a converted or saved file."),
    "not-supported": (_ERROR, "Card text asks for something that cards cannot do."),
    "nothing-to-print": (_ERROR, "No card was chosen for printing, or none has a copy."),
    "number-too-long": (_ERROR, "A number in a script has more than 20 digits."),
    "old-picture": (_WARNING, "A picture from an earlier print lies among the new ones."),
    "out-of-range": (_ERROR, "A number is outside its key's range."),
    "outside-formation": (
        _EITHER,
        "A bonus is for cards in a hand, pile or deck: an error with `have`, a warning with "
        "`give`.",
    ),
    "over-budget": (_ERROR, "The deck costs more than the variant's budget."),
    "query-syntax": (
        _ERROR,
        "A query has a stray sign, an open quote or bracket, or a missing part.",
    ),
    "repeated-column": (
        _EITHER,
        "Two columns of a sheet are for the same key: a warning if cards play without it.",
    ),
    "repeated-key": (_ERROR, "A key is given twice."),
    "reprint-differs": (_ERROR, "A reprint would play otherwise than its original."),
    "same-name": (_WARNING, "Two cards have one name, and neither is a reprint."),
    "script-too-deep": (_ERROR, "A script's blocks or brackets are more than 8 deep."),
    "script-too-long": (_ERROR, "A script has more than 2,000 characters."),
    "secret-cards": (_ERROR, "A number would tell which cards are in a deck or a hidden hand."),
    "sets-itself-off": (_WARNING, "The steps of a `when` lead back to its own moment."),
    "sideboard": (
        _EITHER,
        "A deck list has a sideboard, which the game does not: a warning if a comment says so.",
    ),
    "singular-group": (
        _ERROR,
        "A group reads as one card, where the step or bonus would reach them all.",
    ),
    "spelt-line-break": (_WARNING, "A text has `\\n` or `<br>`, which is printed as it is typed."),
    "split-script": (_WARNING, "In a CSV file, a script with no quotes runs into the next column."),
    "split-sentence": (_ERROR, "A line ends in `;` and the next has more steps."),
    "syntax": (
        _EITHER,
        "A file is not valid YAML, JSON or CSV: a warning if it was found in a folder and shows"
        " no sign of being ours.",
    ),
    "text-does-not-fit": (
        _WARNING,
        "A card's name, tags, rules text or flavour was cut, since it does not fit at the "
        "smallest size.",
    ),
    "too-few-cards": (
        _ERROR,
        "A set or a deck is too small for the deal, or has only one card to compare.",
    ),
    "too-few-players": (_ERROR, "The deck has fewer players than the variant asks for."),
    "too-many-copies": (_ERROR, "The deck has more copies of a card than the variant allows."),
    "two-readings": (
        _WARNING,
        "A script in the short form means something else than it would on a card.",
    ),
    "unclear-block": (
        _ERROR,
        "More steps follow an `if`, `may` or `either` whose last block has no brackets.",
    ),
    "unclear-it": (_ERROR, "`it`, `other` or `the card` could mean several cards, or none."),
    "unclear-team": (
        _ERROR,
        "A reader would take a step or a moment to be another team's than it is.",
    ),
    "unknown-card": (
        _EITHER,
        "A deck, position or scenario names a card that is not loaded: a warning if a variant "
        "bans it.",
    ),
    "unknown-column": (
        _EITHER,
        "A column's title is nearly one of ours: an error if a key would otherwise go unread.",
    ),
    "unknown-file": (_ERROR, "A file's extension or top-level key does not say what it is."),
    "unknown-key": (_ERROR, "A key does not belong where it stands."),
    "unknown-search-key": (_ERROR, "A query uses a key that does not exist."),
    "unknown-set": (
        _WARNING,
        "A deck list or a variant names a set that is not loaded, or that lacks the card.",
    ),
    "unknown-tag": (_EITHER, "A script names a tag that no loaded card has."),
    "unknown-word": (_ERROR, "A script has a word or sign that is not in the language."),
    "unread-column": (
        _WARNING,
        "A column with something in it is not read, and is not marked as your own.",
    ),
    "unread-sheet": (
        _WARNING,
        "A sheet or a table may hold cards, errata or rulings, but is not read.",
    ),
    "unreadable": (_ERROR, "A file cannot be opened, or a workbook is damaged or has a password."),
    "unsupported": (_ERROR, "A YAML file has a tag of its own or a second document."),
    "untitled-column": (_WARNING, "A column has text but no title, so it is not read."),
    "untrue-reminder": (_ERROR, "Card text spells out something that would not happen."),
    "wrong-kind": (_ERROR, "A sentence or step does not belong on this kind of card."),
    "wrong-type": (
        _ERROR,
        "A value is of the wrong type, such as a fraction where a whole number belongs.",
    ),
}
