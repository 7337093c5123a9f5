"""Says why a sentence could not be read, and what to write instead."""

from __future__ import annotations

import re

from jalkapallo.errors import printable
from jalkapallo.script.findings import Finding, error
from jalkapallo.script.short import grammar, lexer
from jalkapallo.script.short.lexer import Word
from jalkapallo.script.short.source import Source
from jalkapallo.script.short.vocabulary import WORDS
from jalkapallo.words import nearest

_VERB = "draw|discard|get|reveal|score|choose|remove|return|take|give|play|stay|cancel|end"
_STEP = f"(?:{_VERB}|you|opponent|if|either)"
_BLOCK = "(?:then|else|may|either|or)"
_NOUN = "(?:player|event|referee|card)"

# Likely first tries. Each pattern is searched for in the sentence's words, spelt as the tree
# spells them and without articles, where » marks the word that had no place. It applies only
# if the terminal beside it would have had one.
_ADVICE = (
    (r"»[0-9]+[.,][0-9]", "NUMBER", "Numbers are whole. Between sentences, leave a space."),
    (r"^»(?:roll|on \d)", "DRAW", 'A die is rolled in a condition: "if roll >= 4 then …".'),
    (r"opponent »(?:lose|skip|misse)s.* turn", "MAY", 'Write "when opponent starts turn, cancel".'),
    (r"»look", "DRAW", 'To look at cards and pick one, write "choose a card in your top 3".'),
    (
        r"(?:attack|defence) »until",
        None,
        "Leave this out: a bonus lasts while its card is in the formation.",
    ),
    (r"tag »\S", "NAME", "A tag is made of letters, digits and hyphens."),
    (r"(?:,|then|else|or) »$", "DRAW", "Add a step on the same line: a new line ends a sentence."),
    (r"»formation", "HAND", 'For cards in a formation, leave out "in": "your players".'),
    (rf"{_BLOCK} »(if|either)", "DRAW", 'Inside another step, "{0} …" needs brackets around it.'),
    (rf"{_BLOCK} (\w+) »may", "DRAW", 'Inside another step, "{0} may …" needs brackets around it.'),
    (r"either .*»or", "SEMICOLON", 'For a third option, write "either A or (either B or C)".'),
    (r"»may", "TEAM", 'Say who decides: "you may" or "opponent may".'),
    (r"(?:you|opponent) discard »(it|this)", "CARD", 'Write "discard {0}", without a team.'),
    (
        r"opponent »(remove|return|take|give)",
        "MAY",
        '"{0}" takes no team. To let the opponent pick, write "opponent chooses …; {0} it".',
    ),
    (rf"(?:you|opponent) »({_VERB})", "MAY", '"{0}" takes no team. Start the step with "{0}".'),
    (
        r"discard (?:(?:your|opposing) »|»(?:their |all (?:your )?)?)(?:hand|card)",
        None,
        'For a whole hand, write "remove your cards in hand". For one card, "discard a card".',
    ),
    (
        rf"discard (?:(?:your|opposing) »|»(?:any |all )?){_NOUN}",
        None,
        '"discard" takes a number, "it" or "this". Write "choose …; discard it" or "remove …".',
    ),
    (r"discard (?:\d+ )?»random", None, 'Write "discard a card at random".'),
    (r"reveal »opposing", "HAND", 'Write "opponent reveals their hand".'),
    (r"choose »\d", "ONE", '"choose" picks one card and takes no number: "choose your player".'),
    (r"all »(?:of )?(your|opposing)", "KIND", 'Leave out "all": "{0} players" means all of them.'),
    (r"one »(your|opposing)", "OF", 'Write "one of {0} players", or leave out "one".'),
    (rf"this »{_NOUN}", None, 'Write "this" alone.'),
    (r"(?:your|opposing) »(yellow|red)", "TALLY", 'For bookings, write "{0}s".'),
    (r"»(?:get|gains?) [-+]", "HAVE", 'Write "has" for a lasting bonus, or "give this +1 attack".'),
    (r"»\d+ (?:attack|defence)", "PLUS", 'A bonus starts with "+" or "-".'),
    (
        r"[-+] »(?:count|roll|turn|half|your|opposing|attack|defence|printed|shirt)\b(?! ?$)",
        "OPEN",
        'A bonus that is not a written number needs brackets: "+(roll) attack".',
    ),
    (
        r"for each .*(?:»and|and ») ?[-+]|and [-+] .*»for each",
        None,
        'Two bonuses joined by "and" take no "for each". Give each its own step or sentence.',
    ),
    (
        r"(attack|defence|shirt) »",
        "OF",
        'Say whose {0}: "{0} of this" or "{0} of it".',
    ),
    (r"\bif .*»(?:,|" + _STEP + ")", "THEN", 'Write "if … then …", without a comma.'),
    (
        rf"^only if .*»(?:[;,]|then|(?:{_VERB})\b)",
        None,
        '"only if …" is a sentence of its own. End it with ".".',
    ),
    (
        r"[;,] »(?:when|while|only|at any time|any time|.* have )",
        None,
        'This starts a new sentence, so end the one before it with ".".',
    ),
    (
        rf"^(?:when|while|any|at) [^,]*»(?:then|;|this|your|opposing|{_STEP})",
        "COMMA",
        "Put a comma here, between when it applies and what it does.",
    ),
    (r", »(else|or)", "THEN", 'Leave out the comma before "{0}".'),
    (r"; »(else|or|then)", "DRAW", 'Leave out the ";" before "{0}".'),
    (r"»else", "SEMICOLON", 'Several steps before "else" need brackets: "then (A; B) else C".'),
    (r"either .*»;", "OR", 'Several steps as one option need brackets: "either (A; B) or C".'),
    (r"»or", "SEMICOLON", 'For a choice, write "either A or B". Tests are joined only by "and".'),
    (r"»if", "SEMICOLON", 'The condition comes first: "if … then …".'),
    (rf"(?:»and |»then |and »|, »|»){_STEP}\b", "SEMICOLON", 'Join steps with ";".'),
    (rf"(?:and|,) »{_STEP}\b", None, 'Join steps with ";".'),
)

_NUMBER_WORDS = "one two three four five six seven eight nine ten"

# Words that mean the same to a person, but are spelt too differently for `nearest`.
_SYNONYMS = {
    "opposing": "opponent opponents opponent's opponent’s their enemy other",
    "opponent": "opposing enemy they",
    "your": "my own our you",
    "you": "i we",
    "remove": "destroy kill delete sacrifice",
    "cancel": "counter prevent negate stop block",
    "take": "steal",
    "choose": "pick select target search",
    "reveal": "show",
    "get": "receive receives gain gains",
    "when": "whenever after",
    "else": "otherwise",
    "may": "can",
    "for each": "per",
    "it": "them that",
    "this": "self itself",
    "deck": "library",
    "=": "== is equals",
    "!=": "<> =/=",
    ">=": "=>",
    "<=": "=<",
    "and": "&",
    **{str(number): word for number, word in enumerate(_NUMBER_WORDS.split(), 1)},
}
_MEANT = [(word, meant) for meant, words in _SYNONYMS.items() for word in words.split()]

# What is expected, told by a terminal that only that can start with. The first to fit is used.
_EXPECTED = (
    ("DRAW", "a step", "draw a card"),
    ("ANYONE", "a team", "opponent"),
    ("SHOOT", "a moment", "plays a player"),
    ("STATE", "a condition", "your goals < opposing goals"),
    ("ROLL", "a number", "2"),
    ("NO", "a test", "shirt <= 2"),
    ("NAME", "a tag", "winger"),
    ("ALL KIND", "a group of cards", "your players"),
    ("KIND", "a kind of card", "player"),
    ("DECK", "a zone", "hand"),
    ("BONUS_SIGN", "a bonus", "+1 attack"),
    ("NUMBER", "a whole number", "2"),
    ("COMPARISON", "a comparison", ">= 2"),
)
_MOST_LISTED = 8


def explain(words: list[Word], index: int, source: Source) -> Finding:
    """The fault in a sentence whose word at `index` has no place, or which ends too soon."""
    terminals = grammar.next_terminals(words[:index])
    expected = next((each for each in _EXPECTED if terminals >= set(each[0].split())), None)
    wanted = f'{expected[1]}, such as "{expected[2]}"' if expected else _listed(terminals)
    advice = _advice(words, index, terminals)
    if index == len(words):
        last = words[-1]
        if "CLOSE" in terminals:
            return error("bad-wording", 'A bracket is left open. Add ")".', last.span)
        message = f'The sentence stops after "{_shown(last, source)}". '
        return error("bad-wording", message + (advice or f"Add {wanted}."), last.span)

    word = words[index]
    shown = _shown(word, source)
    if word.type == "UNKNOWN":
        code = "unknown-word"
        cause = f'"{shown}" is not {expected[1] if expected else "a word of the script language"}.'
    else:
        code, cause = "bad-wording", f'"{shown}" cannot come here.'
    if not advice and (meant := _meant(word, terminals)) and _helps(words, index, meant):
        advice = f'Did you mean "{meant}"?'
    if not advice and "TAG" in terminals and word.value.isalnum():
        advice = f'For a tag, write "tag {word.value}".'
    if not advice and expected and word.type == "UNKNOWN":
        advice = f'One example is "{expected[2]}".'
    return error(code, f"{cause} {advice or f'Expected {wanted}.'}", word.span)


def _shown(word: Word, source: Source) -> str:
    return printable(source.quote(*word.span))


def _helps(words: list[Word], index: int, meant: str) -> bool:
    """One word of the language for another is no help if the next has no place after it."""
    mended = [*words[:index], *_words(meant)]
    rest = words[index + 1 :]
    if not rest or words[index].type == "UNKNOWN":
        return True
    return grammar.stuck_at(mended + rest) != len(mended)


def _words(sentence: str) -> list[Word]:
    return [word for words, _ in lexer.sentences(sentence) for word in words]


def _advice(words: list[Word], index: int, terminals: set[str]) -> str | None:
    spellings = [word.value.replace("»", "?") for word in words]
    marked = f"{' '.join(spellings[:index])} »{' '.join(spellings[index:])}".lstrip()
    for pattern, terminal, advice in _ADVICE:
        if (terminal is None or terminal in terminals) and (found := re.search(pattern, marked)):
            return advice.format(*found.groups())
    return None


def _meant(word: Word, terminals: set[str]) -> str | None:
    for synonym, meant in _MEANT:
        terminal = "NUMBER" if meant.isdigit() else WORDS[meant.split()[0]][0]
        if word.value == synonym and terminal in terminals:
            return meant
    fitting = [spelling for spelling, (terminal, _) in WORDS.items() if terminal in terminals]
    if word.type != "UNKNOWN":
        return nearest(word.value, fitting, cutoff=0.85)
    # Two swapped letters leave too little of a short word for `nearest`.
    letters = sorted(word.value)
    swapped = (each for each in fitting if sorted(each) == letters)
    return next(swapped, None) or nearest(word.value, fitting)


def _listed(terminals: set[str]) -> str:
    spellings = dict.fromkeys(word for terminal, word in WORDS.values() if terminal in terminals)
    options = [f'"{word}"' for word in spellings][:_MOST_LISTED]
    if grammar.END in terminals:
        options.append("the end of the sentence")
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last
