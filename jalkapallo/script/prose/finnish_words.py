"""The fixed words and phrases of Finnish rules text."""

from typing import NamedTuple

from jalkapallo.script.prose.frames import Frames


class Verb(NamedTuple):
    yours: str  # a command, or else the second person
    opponents: str
    infinitive: str
    commands: bool = True


DRAW = Verb("nosta", "nostaa", "nostaa")
REMOVE = Verb("poista", "poistaa", "poistaa")
GET = Verb("saat", "saa", "ottaa", commands=False)
REVEAL = Verb("näytä", "näyttää", "näyttää")
SCORE = Verb("teet", "tekee", "tehdä", commands=False)
CHOOSE = Verb("valitse", "valitsee", "valita")
LOOK = Verb("katso", "katsoo", "katsoa")
RETURN = Verb("palauta", "palauttaa", "palauttaa")
TAKE = Verb("ota", "ottaa", "ottaa")
GIVE = Verb("anna", "antaa", "antaa")
PLAY = Verb("pelaa", "pelaa", "pelata")
PUT = Verb("aseta", "asettaa", "asettaa")
PREVENT = Verb("estä", "estää", "estää")
DISALLOW = Verb("hylkää", "hylkää", "hylätä")
UNDO = Verb("peru", "peruu", "perua")

NOUNS = {
    "player": "pelaaja",
    "event": "tapahtumakortti",
    "referee": "erotuomarikortti",
    "card": "kortti",
}
COLOURS = {"yellow": "keltainen kortti", "red": "punainen kortti"}
TALLIES = {"goals": "maali", "yellows": COLOURS["yellow"], "reds": COLOURS["red"]}
STATS = {"attack": "hyökkäys", "defence": "puolustus"}
# "In" each zone: the singular and the plural. "From" differs only in having -st- for -ss-.
ZONES = {
    "formation": ("kuviossa", "kuvioissa"),
    "hand": ("kädessä", "käsissä"),
    "discard": ("poistopinossa", "poistopinoissa"),
    "deck": ("pakassa", "pakoissa"),
}
HANDS = {
    "yours": "käteesi",
    "the opponent's": "vastustajan käteen",
    "its team's": "joukkueensa käteen",
    "unknown": "joukkueensa käteen (poistopinosta tai pakasta sinun käteesi)",
}
# Each moment in the second and the third person, and how it is cancelled.
MOMENTS = {
    "starts attack": (
        "aloitat hyökkäysvaiheen",
        "aloittaa hyökkäysvaiheen",
        UNDO,
        "hyökkäysvaihe",
    ),
    "starts turn": ("aloitat vuorosi", "aloittaa vuoronsa", UNDO, "se vuoro"),
    "declares": (
        "julistat maalintekoyrityksen",
        "julistaa maalintekoyrityksen",
        PREVENT,
        "maalintekoyritys",
    ),
    "plays": ("pelaat", "pelaa", PREVENT, "pelattu kortti"),
    "shoots": ("laukaiset", "laukaisee", PREVENT, "laukaus"),
    "scores": ("teet maalin", "tekee maalin", DISALLOW, "maali"),
    "gets yellow": ("saat keltaisen kortin", "saa keltaisen kortin", UNDO, "se keltainen kortti"),
    "gets red": ("saat punaisen kortin", "saa punaisen kortin", UNDO, "se punainen kortti"),
}
HAS = {"your": "sinulla", "opposing": "vastustajalla"}
ORDINALS = {1: "ensimmäinen", 2: "toinen", 3: "kolmas", 4: "neljäs", 5: "viides"}
OR_SO = {"=": "", "<=": " tai sitä aiempi", ">=": " tai sitä myöhempi"}
STATES = {
    "attacking": ("et ole hyökkäämässä", "olet hyökkäämässä"),
    "defending": ("et ole puolustamassa", "olet puolustamassa"),
    "declared": ("maalintekoyritystä ei ole julistettu", "maalintekoyritys on julistettu"),
}
BEFORE_NUMERAL = {
    "=": "on tasan",
    "!=": "ei ole tasan",
    "<": "on alle",
    "<=": "on enintään",
    ">": "on yli",
    ">=": "on vähintään",
}
AS_MUCH = {
    "=": "yhtä suuri",
    "!=": "eri suuri",
    "<": "pienempi",
    "<=": "enintään yhtä suuri",
    ">": "suurempi",
    ">=": "vähintään yhtä suuri",
}
AS_MANY = {
    "=": "yhtä paljon",
    "!=": "eri määrä",
    "<": "vähemmän",
    "<=": "enintään yhtä paljon",
    ">": "enemmän",
    ">=": "vähintään yhtä paljon",
}


FRAMES = Frames(
    only_if="pelaa vain, jos {}",
    when_played="Pelattaessa:",
    play_when="pelaa, kun {}",
    or_play_when="tai pelaa, kun {}",
    play_any_time="pelaa milloin tahansa",
    or_play_any_time="tai pelaa milloin tahansa",
    but_only_if=", mutta vain, jos {}",
    first_that_fits="Jos useampi sopii, käytä ensimmäistä.",
    whenever="aina kun {}",
    whenever_if=" ja {}",
    so_long_as="niin kauan kuin {}, ",
    if_="jos {}, {}",
    otherwise="muuten {}",
    either="valitse yksi: {}; tai {}",
    in_any_case="joka tapauksessa ",
    if_attack_goes_on="jos hyökkäysvaihe jatkuu, ",
    may={"you": "voit {}", "opponent": "vastustaja voi {}"},
    may_let={"you": "jos haluat, {}", "opponent": "jos vastustaja haluaa, {}"},
    if_yes={"you": "jos teet niin, {}", "opponent": "jos hän tekee niin, {}"},
    if_no={"you": "jos et tee niin, {}", "opponent": "muussa tapauksessa {}"},
    and_=" ja ",
    or_=" tai ",
    plus=" plus ",
    minus=" miinus ",
    tag="”{}”",
)
