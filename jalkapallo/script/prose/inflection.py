"""The Finnish words of rules text, in the forms that it needs."""

from __future__ import annotations

from enum import IntEnum


class Case(IntEnum):
    NOMINATIVE = 0
    GENITIVE = 1
    PARTITIVE = 2
    ALLATIVE = 3
    ADESSIVE = 4


# The singular in the order of `Case`, and then the plural. A word stops at the last form in use.
_PARADIGMS = """
pelaaja pelaajan pelaajaa pelaajalle pelaajalla pelaajat pelaajien pelaajia pelaajille pelaajilla
kortti kortin korttia kortille kortilla kortit korttien kortteja korteille korteilla
maali maalin maalia maalille maalilla maalit maalien maaleja
oma oman omaa omalle omalla omat omien omia omille omilla
muu muun muuta muulle muulla muut muiden muita muille muilla
oleva olevan olevaa olevalle olevalla olevat olevien olevia oleville olevilla
kaikki kaiken kaikkea kaikelle kaikella kaikki kaikkien kaikkia kaikille kaikilla
keltainen keltaisen keltaista keltaiselle keltaisella keltaiset keltaisten keltaisia
punainen punaisen punaista punaiselle punaisella punaiset punaisten punaisia
se sen sitä sille sillä ne niiden
tämä tämän tätä tälle tällä
valittu valitun valittua valitulle valitulla
pelattu pelatun pelattua pelatulle pelatulla
painettu painetun painettua painetulle painetulla painetut painettujen
piste pisteen pistettä pisteelle pisteellä pisteet pisteiden
jokin jonkin
jokainen jokaisen jokaista
päällimmäinen päällimmäisen päällimmäistä
satunnainen satunnaisen satunnaista
vuoro vuoron
maalintekoyritys maalintekoyrityksen
laukaus laukauksen
vaihe vaiheen
pelaaminen pelaamisen
yksi yhden
"""
_FORMS = {forms[0]: forms for forms in map(str.split, _PARADIGMS.strip().splitlines())}
_COMPOUND_ENDS = ("kortti", "piste", "vaihe")


def inflect(phrase: str, case: Case, plural: bool = False) -> str:
    """Each word of the phrase in that case. One that is not listed here stays as it is."""
    words = []
    for word in phrase.split():
        end = next((end for end in _COMPOUND_ENDS if word.endswith(end)), word)
        form = _FORMS[end][case + len(Case) * plural] if end in _FORMS else end
        words.append(word.removesuffix(end) + form)
    return " ".join(words)


def counted(numeral: str, phrase: str, case: Case = Case.NOMINATIVE) -> str:
    """A subject or object with its numeral: 1 kortti or 1 kortin, but 2 korttia."""
    return f"{numeral} {inflect(phrase, case if numeral.lstrip('+-') == '1' else Case.PARTITIVE)}"
