"""The cases of a Finnish noun, from four of its forms: given, listed here, or guessed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Paradigm: TypeAlias = Mapping[tuple[str, str], tuple[str, ...]]  # by case and number

CASES = ("nom", "gen", "par", "ine", "ela", "ill", "ade", "abl", "all", "ess", "tra")
_ENDINGS = {"ine": "ssA", "ela": "stA", "ade": "llA", "abl": "ltA", "all": "lle", "tra": "ksi"}
_VOWELS = "aeiouyäö"


class Parts(NamedTuple):
    """The forms that give all the others: kortti, kortin, korttia, kortteja."""

    nominative: str
    genitive: str
    partitive: str
    plural_partitive: str


# Words that `_guesses` would get wrong or not be sure of. Each also serves as a compound's end.
_LISTED = """
aika ajan aikaa aikoja
ainoa ainoan ainoaa ainoita
julistama julistaman julistamaa julistamia
haluama haluaman haluamaa haluamia
hallitsema hallitseman hallitsemaa hallitsemia
joukkue joukkueen joukkuetta joukkueita
kahdeksan kahdeksan kahdeksaa kahdeksia
kaikki kaiken kaikkea kaikkia
kaksi kahden kahta kaksia
kapteeni kapteenin kapteenia kapteeneja
kenttä kentän kenttää kenttiä
kilpi kilven kilpeä kilpiä
kolmas kolmannen kolmatta kolmansia
kolme kolmen kolmea kolmia
kortti kortin korttia kortteja
kumpi kumman kumpaa kumpia
kuusi kuuden kuutta kuusia
kymmenen kymmenen kymmentä kymmeniä
kärki kärjen kärkeä kärkiä
käsi käden kättä käsiä
luku luvun lukua lukuja
maali maalin maalia maaleja
merkki merkin merkkiä merkkejä
molempi molemman molempaa molempia
muu muun muuta muita
neljä neljän neljää neljiä
neljäs neljännen neljättä neljänsiä
nolla nollan nollaa nollia
noppa nopan noppaa noppia
oleva olevan olevaa olevia
oma oman omaa omia
paita paidan paitaa paitoja
pakka pakan pakkaa pakkoja
pakki pakin pakkia pakkeja
pelaama pelaaman pelaamaa pelaamia
peli pelin peliä pelejä
piste pisteen pistettä pisteitä
rike rikkeen rikettä rikkeitä
seitsemän seitsemän seitsemää seitsemiä
tapahtuma tapahtuman tapahtumaa tapahtumia
tekemä tekemän tekemää tekemiä
tilanne tilanteen tilannetta tilanteita
tähti tähden tähteä tähtiä
uusi uuden uutta uusia
vahti vahdin vahtia vahteja
vaihe vaiheen vaihetta vaiheita
valitsema valitseman valitsemaa valitsemia
viides viidennen viidettä viidensiä
viisi viiden viittä viisiä
yhdeksän yhdeksän yhdeksää yhdeksiä
yksi yhden yhtä yksiä
ylin ylimmän ylintä ylimpiä
uusin uusimman uusinta uusimpia
vanhin vanhimman vanhinta vanhimpia
tuorein tuoreimman tuoreinta tuoreimpia
suurin suurimman suurinta suurimpia
pienin pienimmän pienintä pienimpiä
korkein korkeimman korkeinta korkeimpia
matalin matalimman matalinta matalimpia
alhaisin alhaisimman alhaisinta alhaisimpia
vahvin vahvimman vahvinta vahvimpia
heikoin heikoimman heikointa heikoimpia
huonoin huonoimman huonointa huonoimpia
paras parhaan parasta parhaita
suurempi suuremman suurempaa suurempia
pienempi pienemmän pienempää pienempiä
isompi isomman isompaa isompia
korkeampi korkeamman korkeampaa korkeampia
matalampi matalamman matalampaa matalampia
"""
_PARTS = {row[0]: Parts(*row) for row in map(str.split, _LISTED.strip().splitlines())}
# As in keltainen, pelaaja, laituri, laukaus, libero and syöttö.
_SURE = re.compile(
    rf"(?:nen|..[aäi]j[aä]|[{_VOWELS}].*[^{_VOWELS}][{_VOWELS}]ri|(?<![uye])[uyoö]s"
    "|(?:[^kpt]|kk|pp|tt)[oöuy])$"
)
_SHORTEST_END = 4  # "sonetti" does not end in a word

# In the order of `CASES`, as far as cards use them. A slash parts two forms of one case.
_PRONOUNS = {
    "se": (
        "se sen sitä siinä siitä siihen sillä siltä sille",
        "ne niiden niitä niissä niistä niihin niillä niiltä niille",
    ),
    "tämä": ("tämä tämän tätä tässä tästä tähän tällä tältä tälle", "nämä näiden näitä"),
    "tuo": ("tuo tuon tuota tuossa tuosta tuohon tuolla tuolta tuolle", ""),
    "hän": (
        "hän hänen/hänet häntä hänessä hänestä häneen hänellä häneltä hänelle",
        "he heidän/heidät heitä heissä heistä heihin heillä heiltä heille",
    ),
    "sinä": ("sinä sinun/sinut sinua sinussa sinusta sinuun sinulla sinulta sinulle", ""),
    "joka": (
        "joka jonka jota jossa josta johon jolla jolta jolle",
        "jotka joiden joita joissa joista joihin joilla joilta joille",
    ),
    "mikä": ("mikä minkä mitä missä mistä mihin millä miltä mille", "mitkä"),
    "jokin": (
        "jokin/joku jonkin/jonkun jotakin/jotain jossakin jostakin johonkin jollakin "
        "joltakin jollekin/jollekulle",
        "",
    ),
    "kukin": ("kukin kunkin kutakin kussakin kustakin kuhunkin kullakin kultakin kullekin", ""),
    "kumpikin": (
        "kumpikin kummankin kumpaakin kummassakin kummastakin kumpaankin kummallakin "
        "kummaltakin kummallekin",
        "",
    ),
}
# A strong consonant before the last vowel, and what it weakens to.
_WEAKENING = (
    *(("kk", "k"), ("pp", "p"), ("tt", "t"), ("nk", "ng"), ("mp", "mm"), ("nt", "nn")),
    *(("lt", "ll"), ("rt", "rr"), ("st", "st"), ("sk", "sk"), ("tk", "tk"), ("t", "d"), ("p", "v")),
)


def in_harmony(shape: str, word: str) -> str:
    """`shape` with its A, O and U made the back or the front vowels, as `word` asks."""
    back = re.search("[aou][^äöy]*$", _listed_end(word) or word)
    return shape.translate(str.maketrans("AOU", "aou" if back else "äöy"))


def sure_parts(word: str) -> Parts | None:
    """The parts of a word whose ending leaves no doubt of them."""
    if end := _listed_end(word):
        return Parts(*(word.removesuffix(end) + part for part in _PARTS[end]))
    return next(_guesses(word)) if word.isalpha() and _SURE.search(word) else None


def likely_parts(word: str) -> list[Parts]:
    """All that a designer may have meant. A wrong one does no harm, for nobody types it."""
    sure = sure_parts(word)
    return [*([sure] if sure else []), *_guesses(word)]


@lru_cache(maxsize=1024)
def paradigm(word: str) -> Paradigm:
    if word not in _PRONOUNS:
        return declined(likely_parts(word)[0])
    rows = zip(("sg", "pl"), _PRONOUNS[word], strict=True)
    return {
        (case, number): tuple(spellings.split("/"))
        for number, row in rows
        for case, spellings in zip(CASES, row.split(), strict=False)
    }


def forms(words: Paradigm, features: Set[str]) -> tuple[str, ...]:
    """Features that are left out may be anything, but for a possessive ending."""
    if len(cases := features & set(CASES)) > 1 or features >= {"sg", "pl"}:
        return ()
    found: list[str] = []
    for (case, number), spellings in words.items():
        is_object = case == "nom" or (number == "sg" and case in ("gen", "par"))
        fits = (case in cases or not cases) and (is_object or "obj" not in features)
        if fits and {"sg", "pl"} & features <= {number}:
            found += _owned(words, case, number, features) or spellings
        elif "obj" in features and "sg" not in features and not cases and case == "gen":
            found += spellings[1:] if "heidät" in spellings else ()  # a pronoun's own object case
    return tuple(dict.fromkeys(found))


def declined(parts: Parts) -> Paradigm:
    word, genitive, partitive, plural_partitive = parts
    weak = genitive[:-1]
    strong = _strong_stem(parts)
    plural = re.sub("j.$|i?t.$|.$", "", plural_partitive).removesuffix("i") + "i"
    weak_plural = plural
    if not re.search("it.$", plural_partitive) and plural.startswith(strong[:-1]):
        weak_plural = weak[:-1] + plural.removeprefix(strong[:-1])
    into, into_many = f"{strong}{strong[-1:]}n", f"{plural}{'h' * (plural[-2:-1] in _VOWELS)}in"
    if strong == word and strong[-1:] == strong[-2:-1]:
        into = f"{strong}h{strong[-1]}n"
    elif strong[-1:] == strong[-2:-1]:
        into, into_many = f"{strong}seen", f"{plural}siin"
    if re.search("it.$", plural_partitive):
        of_many = f"{plural}den {plural}tten {word}en"
    else:
        of_many = f"{word}en" if plural.endswith("ei") else f"{plural_partitive[:-1]}en"
    shapes = {
        ("nom", "sg"): word,
        ("gen", "sg"): genitive,
        ("par", "sg"): partitive,
        ("ill", "sg"): into,
        ("ess", "sg"): f"{strong}nA",
        ("nom", "pl"): word if word == "kaikki" else f"{weak}t",
        ("gen", "pl"): f"{partitive[:-1]}en" if word.endswith("nen") else of_many,
        ("par", "pl"): plural_partitive,
        ("ill", "pl"): into_many,
        ("ess", "pl"): f"{plural}nA",
        **{(case, "sg"): weak + ending for case, ending in _ENDINGS.items()},
        **{(case, "pl"): weak_plural + ending for case, ending in _ENDINGS.items()},
    }
    return {key: tuple(in_harmony(shape, partitive).split()) for key, shape in shapes.items()}


def _owned(words: Paradigm, case: str, number: str, features: Set[str]) -> list[str]:
    """With the possessive ending among `features`, if there is one."""
    if not features & {"si", "nsa"}:
        return []
    if case == "nom" or (case, number) == ("gen", "sg"):
        stems = [words["ess", "sg"][0][:-2]]
    else:
        stems = [spelling.removesuffix("n") for spelling in words[case, number]]
    if "si" in features:
        return [f"{stem}si" for stem in stems]
    short = [] if case in ("nom", "gen", "ill") else [f"{stem}{stem[-1]}n" for stem in stems]
    short = [word for word in short if len(set(word[-4:-1])) > 1]  # never "pelaajaaan"
    return [*short, *(in_harmony(f"{stem}nsA", words["ess", "sg"][0]) for stem in stems)]


def _strong_stem(parts: Parts) -> str:
    word, weak = parts.nominative, parts.genitive[:-1]
    if word.endswith("si") and weak.endswith("de"):
        return f"{weak[:-2]}te"
    return weak if word[-1] not in _VOWELS or word[-1] == "e" else word[:-1] + weak[-1]


def _listed_end(word: str) -> str | None:
    ends = (word[at:] for at in range(max(1, len(word) - _SHORTEST_END + 1)))
    return next((end for end in ends if end in _PARTS), None)


def _guesses(word: str) -> Iterator[Parts]:
    """The likeliest first."""
    for shapes in _shapes(word):
        yield Parts(word, *in_harmony(shapes, word).split())


def _shapes(word: str) -> Iterator[str]:
    stem, last = word[:-1], word[-1]
    if word.endswith("nen"):
        yield f"{word[:-3]}sen {word[:-3]}stA {word[:-3]}siA"
    elif last == "s":
        yield f"{stem}ksen {word}tA {stem}ksiA"
        yield f"{stem}den {stem}ttA {stem}ksiA"
        yield f"{stem}{stem[-1:]}n {word}tA {stem}itA"
    elif last == "e":
        for each in (stem, *(stem[: -len(w)] + s for s, w in _WEAKENING if stem.endswith(w))):
            yield f"{each}een {word}ttA {each}eitA"
    elif last not in _VOWELS:
        yield f"{word}in {word}iA {word}ejA"
    elif stem.endswith(last):
        yield f"{word}n {word}tA {stem}itA"
    else:
        yield from _after_a_vowel(word)


def _after_a_vowel(word: str) -> Iterator[str]:
    stem, last = word[:-1], word[-1]
    weak = next((stem[: -len(s)] + w for s, w in _WEAKENING if stem.endswith(s)), stem)
    if last in "aä":
        plurals = ["OitA", "iA", "OjA"] if stem.endswith("ij") else ["iA", "OjA", "OitA"]
    elif last == "i":
        plurals = ["eitA", "ejA"] if len(word) > 5 and stem.endswith("r") else ["ejA", "eitA"]
    else:
        plurals = [f"{last}itA"] if stem[-1:] in _VOWELS else [f"{last}jA", f"{last}itA"]
    partitive = word + ("tA" if stem[-1:] in _VOWELS and last not in "aä" else "A")
    for each in dict.fromkeys((weak, stem)):
        for plural in plurals:
            yield f"{each}{last}n {partitive} {stem}{plural}"
    if last == "i":
        yield f"{weak}en {stem}eA {stem}iA"
