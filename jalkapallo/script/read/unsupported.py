"""Names the mechanic that a refused sentence asks for, if it is one that cards cannot have.

These look for telling words, and not for whole phrases. That is safe here, since they only choose
the message of a text that has already been refused.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from jalkapallo.phrases import LANGUAGES, Phrase
from jalkapallo.script.findings import Finding, Span
from jalkapallo.script.grammar.scene import NOT_SUPPORTED, Refusal
from jalkapallo.script.language.spelling import spelling_of
from jalkapallo.script.read.outline import every_sentence, outline


class Mechanic(NamedTuple):
    """Its patterns are regular expressions on a sentence's words. A new line is an "or"."""

    name: Phrase
    en: str
    fi: str
    advice: Phrase | None = None

    def named(self, lang: str) -> str:
        return ". ".join(each(lang) for each in (self.name, self.advice) if each)

    def is_asked_for(self, words: str, lang: str) -> bool:
        lines = (line.strip() for line in getattr(self, lang).strip().splitlines())
        return any(re.search(rf"\b(?:{line.replace('…', _A_FEW)})(?!\w)", words) for line in lines)


_MOST_WORDS = 100
_A_FEW = r"(?:\S+ ){0,5}?"  # words
_THIS = "this(?: card| player| event)?"
_AWAY = "(?:your|the|a|its owner 's) (?:hand|deck|discard pile|discard|pile|graveyard)"
_TÄMÄ = r"(?:tämä|tämän|tätä)(?: kort\w+| pelaaj\w+)?"
_MUUALLA = "(?:kädes|pakas|poistopinos)[st][aä](?:si)?"

_MECHANICS = (
    Mechanic(
        Phrase("face-down play", "kuvapuoli alaspäin pelattavia kortteja"),
        en="""
        face ?down|upside down
        (?:turn|flip)s? …(?:face ?up|over)
        (?:play|played|stays?|remains?|is|are) …hidden
        """,
        fi=r"""
        (?:kuva|teksti|selkä)puoli
        (?:nurin|väärin) ?päin|nurin|pimeänä|piilo(?:on|ssa|tettuna)
        """,
    ),
    Mechanic(
        Phrase("secret choices", "salaisia valintoja"),
        en="""
        secret(?:ly)?|guess(?:es)?|writes? down|rock (?:, )?paper
        without (?:telling|showing|revealing)
        (?:choose|pick|reveal)s? …(?:simultaneously|at the same time)
        """,
        fi=r"""
        salaa|salassa|salai[ns]\w+|arva(?:a|at|ta|us)|kertomatta|näyttämättä|paljastamatta
        (?:valit|paljast)\w+ …(?:yhtä aikaa|samanaikaisesti)
        """,
    ),
    Mechanic(
        Phrase("re-rolls", "uusintaheittoja"),
        en=r"""
        re ?(?:roll|flip|throw|toss)\w*
        (?:roll|flip|throw|toss)\w* …(?:again|once more|a second time)
        (?:after|when|whenever) …(?:(?:die|dice) roll|coin flip|rolls? (?:a|the) (?:die|dice))
        (?:after|when|whenever) (?:a|the) (?:die|coin) is
        (?:change|ignore)s? (?:a|the|that) (?:die )?(?:roll|result)
        """,
        fi=r"""
        uusintaheit\w+
        hei[td]\w+ …(?:uudelleen|uudestaan|uusiksi|uusitaan)|uusi\w* …(?:nopan)?heit\w+
        (?:nopan|kolikon|lantin) ?heiton jälkeen|kun …(?:heittää|heität) noppaa
        kun noppaa (?:heitetään|on heitetty)
        """,
    ),
    Mechanic(
        Phrase("new targets for a card", "uuden kohteen valitsemista kortille"),
        en=r"""
        (?:new|different) targets?|redirect\w*|re ?target\w*|deflect\w*
        (?:change|switch|swap|choose)s? (?:its|the|that card 's|their) targets?
        (?:targets|affects|hits) …instead|becomes? (?:its|the) target|another target for
        """,
        fi=r"""
        (?:uu[sdt]\w+|toi[ns]\w+|eri) koh(?:de|det|te)\w*
        (?:vaih[dt]|muu[t]|valit|siirr)\w+ …koh(?:de|det|te)\w*
        koh(?:de|teeksi) (?:vaihtuu|tulee)|kohdistuu …sijaan|kohdistuukin|uudelleenohja\w+
        """,
    ),
    Mechanic(
        Phrase(
            "abilities or tags that are gained or lost",
            "kykyjä tai tunnisteita, joita saadaan tai menetetään",
        ),
        en=r"""
        (?:gain|lose|get|give|grant|remove|ignore|copy|copie|use|steal)s? …(?:abilit\w+|texts?)
        (?:gain|lose|get|give|grant)s? (?:(?!with)\S+ ){0,3}tags?
        (?:has|have) (?:no|the|all) (?:abilit\w+|text)|(?:abilit\w+|texts?) (?:is|are|do|does)
        (?:copy|copies|repeats?) (?:the|its|that card 's) effects?|silenced?
        (?:counts?|treated|regarded) as (?:an?|every) [a-z]+|(?:is|are) also (?:an? )?[a-z]+
        becomes? an? [a-z]+|(?:players|they) become [a-z]+s|(?:gain|have|has)s? #quote
        """,
        fi=r"""
        (?:saa|menet|an[nt]|poist|kopio)\w* …(?:ky[kv]y|teksti)\w*
        (?:saa|menet|an[nt])\w* (?:(?!jo)\S+ ){0,3}tunniste\w*|ei ole (?:kykyjä|tekstiä)
        (?:ky[kv]y|teksti)\w* (?:ei|eivät)|(?:kopio|toista)\w* …vaikutu\w+
        (?:lasketaan|muuttuu|muuttuvat) (?:myös )?\w+ksi|(?:on|ovat) myös \w+|saa(?:vat)? #quote
        (?:siitä|hänestä|\w+jasta) tulee \w+
        """,
    ),
    Mechanic(
        Phrase(
            "abilities that work from a hand, a deck or a pile",
            "kykyjä, jotka toimivat kädestä, pakasta tai poistopinosta",
        ),
        en=f"""
        (?<!put ){_THIS} (?:is |lies )?(?:from|in|on top of) {_AWAY}|while (?:it is )?in {_AWAY}
        (?:draws?|hold|holding) {_THIS}|when(?:ever)? …discards? {_THIS}
        {_THIS} is (?:drawn|discarded from)|when (?:drawn|discarded)
        {_THIS} 's shirt (?:is|counts)|{_THIS} …(?:regardless of|ignores?|ignoring) (?:its )?shirt
        """,
        fi=f"""
        {_TÄMÄ} (?:on |ollessa )?{_MUUALLA}|{_MUUALLA} {_TÄMÄ}|ollessaan {_MUUALLA}
        {_MUUALLA} ollessaan|kun (?:nostat|hylkäät) {_TÄMÄ}|{_TÄMÄ} nostetaan|nostettaessa
        {_TÄMÄ} (?:paita|paitanumero) on|{_TÄMÄ} …paidasta (?:riippumatta|välittämättä)
        """,
    ),
    Mechanic(
        Phrase("such a time", "tällaista kestoa"),
        en=r"""
        (?:until|till|before) …next (?:turn|attack)
        (?:for|the next) (?:\d+|two|three) (?:turns|attacks)
        (?:in|during|on) (?:the|your|their|\S+ 's) next (?:attack|half)
        """,
        fi=r"""
        seuraav\w+ (?:\S+ )?vuoro\w+ (?:alkuun |loppuun )?(?:asti|saakka)|ennen …seuraavaa \w+
        seuraava(?:ssa|lla) (?:hyökkäy|puoliaja)\w+
        (?:\d+|kahden|kolmen) (?:vuoron|hyökkäyksen) ajan
        """,
        advice=Phrase(
            'Write "this turn", "on your next turn", "on your opponent\'s next turn", '
            '"this attack" or "until the end of the half"',
            'Kirjoita "tällä vuorolla", "seuraavalla vuorollasi", "vastustajan seuraavalla '
            'vuorolla", "tämän hyökkäyksen ajan" tai "puoliajan loppuun asti"',
        ),
    ),
    Mechanic(
        Phrase("groups that counters narrow down", "merkkien mukaan rajattuja ryhmiä"),
        en=r"(?:players?|cards?) (?:with|without|that ha\w+) (?:\S+ ){0,3}counters?",
        fi=r"(?:jolla|joilla|jossa|joissa) (?:on|ei ole) (?:\S+ ){0,2}merk(?:ki|kiä|kejä)",
        advice=Phrase(
            'Choose the card first, and go on "If it has a counter"',
            'Valitse kortti ensin ja jatka "Jos sillä on merkki"',
        ),
    ),
    Mechanic(
        Phrase("steps of your own", "omia, ohjelmoituja toimintoja"),
        en=r"python|custom|plug ?in|function|(?:call|run|invoke|execute) (?:\S+ \( \)|\w+_\w+)",
        fi=r"python\w*|funktio\w*|liitännäi\w+|(?:kutsu|suorita|aja) …\w+_\w+",
    ),
)


def unsupported(text: str, faults: list[Span], lang: str) -> Iterator[Finding]:
    """For each sentence with a fault. Its words tell the language better than `lang` may."""
    try:
        sentences = [*every_sentence(outline(text))]
    except Refusal:
        return
    for sentence in sentences:
        if any(sentence.span[0] <= start < sentence.span[1] for start, _ in faults):
            words = " ".join(map(spelling_of, sentence.words[:_MOST_WORDS]))
            yield from [
                NOT_SUPPORTED.at(sentence.span, what=mechanic.named(each)).worded(each)
                for each in sorted(LANGUAGES, key=lang.__ne__)
                for mechanic in _MECHANICS
                if mechanic.is_asked_for(words, each)
            ][:1]
