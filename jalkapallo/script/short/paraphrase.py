"""Puts everyday card wording into the script language, to suggest it. Nothing runs this way."""

from __future__ import annotations

import re

_WORD = r"[^\W\d_][\w-]*"
_N = r"\d+"
_MEASURE = r"(roll|shirt|attack|defen[cs]e|turn|half)"
_SIDE = r"(your|opposing|all)"
_NOT_A_TAG = r"(?!(?:other|opponent|player|event|referee|card|goal|yellow|red)s?\b)"
_RELATIONS = {
    rf"({_N}) or (?:more|higher|over)": ">=",
    rf"at least ({_N})": ">=",
    rf"({_N})\+(?! ?[\d(])": ">=",
    rf"({_N}) or (?:less|lower|under|fewer)": "<=",
    rf"at most ({_N})": "<=",
    rf"(?:over|above|(?:more|greater|higher) than) ({_N})": ">",
    rf"(?:under|below|(?:less|lower) than) ({_N})": "<",
}

# Each is applied once, in this order, so a later one sees what the earlier have made.
_REWRITES = (
    (r"^play (when|only if|at any time)\b", r"\1"),
    (r"^whenever\b", "when"),
    (r"\bthis (?:player|card|event)\b", "this"),
    (r"^when (?:played|you play this|this (?:is played|comes on|enters(?: play)?))[,:] ?", ""),
    (r"^at (?:the )?start of (?:each of )?your turns?\b", "when you start your turn"),
    (r"\b(?:your |the |an )?opponent(?:['’]s|s['’]?) (players?|events?)\b", r"opposing \1"),
    (r"\b(?:your |the )?opponent['’]s (hand|deck|discard)\b", r"opposing \1"),
    (r"\byour opponent\b", "opponent"),
    (r"\b(scores?) a goal\b", r"\1"),
    (r"\b(declares?) a goal(?: attempt)?\b", r"\1"),
    (r"\bgive (?:the )?opponent a (yellow|red)\b", r"opponent gets a \1"),
    (r"\bbook (?:the )?opponent\b", "opponent gets a yellow card"),
    (r"\bopponent discards their hand\b", "remove opposing cards in hand"),
    (
        r"^(?:each player|each team|both teams) (draw|discard)s? (\w+(?: cards?)?)",
        r"you \1 \2; opponent \1s \2",
    ),
    (r"\b(?:return|take|put) ([^;,]+?) (?:back )?(?:to|into) your hand\b", r"take \1"),
    (r" (?:back )?(?:to|into) (?:their|its owner['’]s) hand\b", ""),
    (r"\b(draw [\w ]+) from (?:the|your) deck\b", r"\1"),
    (r"\b(?:you are |you['’]re )?(?:losing|behind)\b", "your goals < opposing goals"),
    (r"\b(?:you are |you['’]re )?(?:winning|ahead|leading)\b", "your goals > opposing goals"),
    (r"\byou have fewer goals than opponent\b", "your goals < opposing goals"),
    (r"\byou have more goals than opponent\b", "your goals > opposing goals"),
    (r"\byou have no (cards|players)( in (?:your )?hand)?", r"count(your \1\2) = 0"),
    (r"\(your (\w+) in your hand\)", r"(your \1 in hand)"),
    (r"\b(?:you are|you['’]re) (attacking|defending)\b", r"\1"),
    (r"\b(?:it is )?(?:the )?first half\b", "half = 1"),
    (r"\b(?:it is )?(?:the )?second half\b", "half = 2"),
    (r"\byou roll\b", "roll"),
    *(
        (rf"\b{_MEASURE} (?:is |of |a )?{words}", rf"\1 {sign} \2")
        for words, sign in _RELATIONS.items()
    ),
    (rf"\broll (?:a )?({_N})\b", r"roll = \1"),
    (r" on a die\b", ""),
    (rf"([-+]{_N})/([-+]{_N})", r"\1 attack and \2 defence"),
    (r"^(?=[-+]\d)", "this has "),
    (r"\bfor each other player\b", "for each of your other players"),
    (r"^if ([^,]+?)(?:,| then) ([^,]+ ha(?:s|ve) [-+].*)", r"while \1, \2"),
    (r"^([^,]+ ha(?:s|ve) [-+].*?) (?:while|when|if) (.+)", r"while \2, \1"),
    (rf"\b{_SIDE} {_NOT_A_TAG}({_WORD})(?<![eis])s\b", r"\1 players with tag \2"),
    (rf"\b(plays? an?) {_NOT_A_TAG}({_WORD})(?=,| if\b)", r"\1 player with tag \2"),
    (r"^choose one: ?", "either "),
)


def paraphrase(sentence: str) -> str | None:
    """`None` if the sentence has no such wording. The caller checks that the result can be read."""
    text = sentence = " ".join(sentence.split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if text == sentence:
        return None
    # The comma of everyday English is worth mending only beside something else: it has a hint.
    return re.sub(r"^(if [^,]+), (?:then )?", r"\1 then ", text, flags=re.IGNORECASE)
