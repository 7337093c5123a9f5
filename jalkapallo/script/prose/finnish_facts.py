"""Numbers and conditions in Finnish."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.language.finnish import ORDINALS, form
from jalkapallo.script.prose.finnish_cards import (
    AS_MANY,
    AS_MUCH,
    BEFORE_NUMERAL,
    HAS,
    PAUSE,
    STATS,
    WHOM,
    WHOSE,
    FinnishCards,
    inflected,
    point_of,
)
from jalkapallo.script.prose.voice import (
    TALLIES,
    are_mirrored,
    at_least_one,
    bookings_of,
    played_cards,
)
from jalkapallo.script.sums import Unit
from jalkapallo.script.teams import RIVAL

COLOURS = {"yellow": "keltainen kortti", "red": "punainen kortti"}
_TALLIES = {"goals": "maali", "yellows": COLOURS["yellow"], "reds": COLOURS["red"]}
_DONE = {
    "choose": "valittu",
    "discard": "poistettu",
    "remove": "poistettu",
    "return": "palautettu",
    "take": "otettu",
}
_PERIODS = {
    "turn": "tällä vuorolla",
    "attack": "tässä hyökkäysvaiheessa",
    "half": "tällä puoliajalla",
    "match": "tässä ottelussa",
}
_OR_SO = {"=": "", "<=": " tai sitä aiempi", ">=": " tai sitä myöhempi"}
_LEADS = {">": "johdossa", "<": "tappiolla", "<=": "johdossa", ">=": "tappiolla"}


class FinnishFacts(FinnishCards):
    def when_so(self, fact: tree.Condition, *, attacking: bool) -> str | None:
        match fact:
            case tree.State("attacking" | "defending" as role):
                return "hyökätessäsi" if role == "attacking" else "puolustaessasi"
            case tree.Turn(side, True):
                return "omalla vuorollasi" if side == "your" else f"{WHOSE[side]} vuorolla"
            case tree.Compare(tree.Clock(what), "=" | ">=" | "<=" as sign, tree.Whole(n)):
                if not 0 < n < (3 if what == "half" else len(ORDINALS)):
                    return None
                case = "ela.sg" if sign == ">=" else "ade.sg"
                if what == "half" or attacking:
                    noun = "puoliaika" if what == "half" else "vuoro"
                    time = inflected(f"{ORDINALS[n]} {noun}", case + ".si" * (what == "turn"))
                else:
                    time = f"hyökkäävän joukkueen {inflected(f'{ORDINALS[n]} vuoro', case)}"
                return {"=": time, ">=": f"{time} alkaen", "<=": f"viimeistään {time}"}[sign]
        return None

    def fact(self, fact: tree.Condition) -> str:
        if isinstance(fact, tree.State):
            facts = {"attacking": "hyökkäät", "defending": "puolustat"}
            return facts.get(fact.what, "maalintekoyritys on julistettu")
        if isinstance(fact, tree.Turn):
            whose = "sinun vuorosi" if fact.side == "your" else f"{WHOSE[fact.side]} vuoro"
            return f"{'on' if fact.present else 'ei ole'} {whose}"
        if not isinstance(fact, tree.Compare):
            return "maalintekoyritystä ei ole julistettu"
        fact = at_least_one(fact)
        left, sign, right = fact.left, fact.comparison, fact.right
        if are_mirrored(left, right) and (more := self._more_than(left, sign)):
            return more
        match left, right:
            case tree.Count(group), tree.Whole(number) if number >= 0:
                return self._there_are(group, sign, number)
            case tree.Played(side) as played, tree.Whole(n) if (
                sign != "!=" and n >= 0 and side != "any"
            ):
                return self._has_played(played, sign, n)
            case tree.Tally(side, what), tree.Whole(number) if what in TALLIES and number >= 0:
                things = inflected(_TALLIES[what], _case(sign, number))
                return f"{HAS[side]} {_quantity(sign, number, things)}"
            case tree.Sum(), tree.Whole(number) if number >= 0 and (booked := bookings_of(left)):
                case = _case(sign, number)
                cards = f"{form('keltainen', case)} tai {inflected('punainen kortti', case)}"
                return f"{HAS[booked]} {_quantity(sign, number, cards)}"
            case tree.CountersOn(tree.This() | tree.It() as card), tree.Whole(n) if (
                sign != "!=" and n >= 0
            ):
                counters = _quantity(sign, n, form("merkki", _case(sign, n)))
                return f"{self.cards(card, 'ade')} {counters}"
            case tree.Clock("half"), tree.Whole(1 | 2 as half) if sign in ("=", "!="):
                return f"{'on' if sign == '=' else 'ei ole'} {ORDINALS[half]} puoliaika"
            case tree.Clock("turn"), tree.Whole(n) if 0 < n < len(ORDINALS) and sign in _OR_SO:
                return f"hyökkäävällä joukkueella on menossa {ORDINALS[n]} vuoro{_OR_SO[sign]}"
        is_whole = isinstance(right, tree.Whole)
        relation = BEFORE_NUMERAL[sign] if is_whole else f"on {AS_MUCH[sign]} kuin"
        return f"{self.number(left)} {relation} {self.number(right)}"

    def _has_played(self, played: tree.Played, sign: str, number: int) -> str:
        none = (sign, number) == ("=", 0)
        features = "par.pl" if none else "gen.sg" if number == 1 else "par.sg"
        noun, limits = self.noun(played_cards(played), features)
        noun = f"{form('muu', features)} {noun}" if played.other else noun
        if not none and (sign, number) != (">=", 1):
            noun = f"{BEFORE_NUMERAL[sign].removeprefix('on ')} {number} {noun}"
        team = WHOM[played.side]
        verbs = ("olet", "et ole") if played.side == "your" else (f"{team} on", f"{team} ei ole")
        return f"{verbs[none]} pelannut {_PERIODS[played.period]} {noun}{limits}"

    def _more_than(self, left: tree.Number, sign: str) -> str | None:
        if isinstance(left, tree.Count):
            group = left.group
            noun, limits = self.noun(group, "par.pl")
            other = tree.changed(group, side=RIVAL[group.side])
            more = f"on {AS_MANY[sign]} {noun}{limits} kuin"
            return f"{self.place(group, 'ine')} {more} {self.place(other, 'ine')}"
        assert isinstance(left, tree.Tally)
        if left.what == "goals" and sign not in _LEADS:
            return f"tilanne {'on' if sign == '=' else 'ei ole'} tasan"
        if left.what == "goals":
            team, is_so = WHOM[left.side], sign in ("<", ">")
            verbs = ("et ole", "olet") if left.side == "your" else (f"{team} ei ole", f"{team} on")
            return f"{verbs[is_so]} {_LEADS[sign]}"
        if left.what not in TALLIES:
            return None
        rival = HAS[RIVAL[left.side]]
        things = inflected(_TALLIES[left.what], "par.pl")
        return f"{HAS[left.side]} on {AS_MANY[sign]} {things} kuin {rival}"

    def _there_are(self, group: tree.Group, sign: str, number: int) -> str:
        noun, limits = self.noun(group, _case(sign, number))
        quantity = _quantity(sign, number, noun)
        if (sign, number) == ("=", 0):
            place = self.place(group, "ine").replace("kumman tahansa", "kummankaan")
            return f"{place} {quantity}{limits}"
        if group.side == "any" and not group.sidelines:
            quantity = quantity.replace("on ", "on yhteensä ", 1)
        return f"{self.place(group, 'ine', both=True)} {quantity}{limits}"

    def term(self, term: tree.Number) -> str:
        match term:
            case tree.Count(group):
                noun, limits = self.group(group, "gen.pl")
                return f"{'niiden ' * (PAUSE in limits)}{noun} määrä{limits}"
            case tree.Tally(side, what) if what in TALLIES:
                if side == "your":
                    return f"{inflected(_TALLIES[what], 'gen.pl.si')} määrä"
                return f"{WHOSE[side]} {inflected(_TALLIES[what], 'gen.pl')} määrä"
            case tree.Tally(side, what):
                whose = "kuviosi" if side == "your" else f"{WHOSE[side]} kuvion"
                return f"{whose} {STATS[what]}pisteiden summa"
            case tree.ValueOf(value, card):
                whose = inflected(self._named(card), "gen.sg")
                if isinstance(card, tree.Own) and self.known.it:
                    whose = "sen oman" if value == "shirt" else "sen omien"
                if value == "shirt":
                    return f"{whose} paidan numero"
                return f"{whose} {inflected(point_of(value), 'gen.pl')} määrä"
            case tree.Among(what, value, group):
                noun, limits = self.group(group, "gen.pl")
                if what == "total":
                    points = (
                        "paitojen" if value == "shirt" else inflected(point_of(value), "gen.pl")
                    )
                    return f"{'niiden ' * (PAUSE in limits)}{noun} {points} summa{limits}"
                printed, _, stat = value.rpartition(" ")
                size = f"{'painettu ' * bool(printed)}{STATS.get(stat, 'paita')}"
                most = "suurin" if what == "highest" else "pienin"
                return f"{'niiden ' * (PAUSE in limits)}{noun} {most} {size}{limits}"
            case tree.Played():
                noun, limits = self._played(term, "gen.pl")
                return f"{'niiden ' * (PAUSE in limits)}{noun} määrä{limits}"
            case tree.ThatMany():
                return f"näin {form(self._done, 'gen.pl')} korttien määrä"
            case tree.Clock(what):
                return f"{'puoliajan' if what == 'half' else 'hyökkäävän joukkueen vuoron'} numero"
        return "tulos" if isinstance(term, tree.Result) else "nopanheitto"

    def for_each(self, unit: Unit) -> str:
        if isinstance(unit, tree.ThatMany):
            return f"jokaisesta näin {form(self._done, 'ela.sg')} kortista"
        if isinstance(unit, tree.Played):
            return f"jokaisesta {''.join(self._played(unit, 'ela.sg'))}"
        if isinstance(unit, tree.Count):
            noun, limits = self.group(unit.group, "par.sg", "jokainen")
            return f"{noun} kohden{limits}"
        if isinstance(unit, tree.CountersOn):
            return f"jokaisesta {self.bearer(unit.cards)} olevasta merkistä"
        yours = unit.side == "your"
        things = inflected(_TALLIES[unit.what], "ela.sg.si" if yours else "ela.sg")
        return f"jokaisesta {'' if yours else f'{WHOSE[unit.side]} '}{things}"

    @property
    def _done(self) -> str:
        """To the cards that "that many" counts."""
        return _DONE.get(self.known.counted or "", "siirretty")

    def _played(self, played: tree.Played, features: str) -> tuple[str, str]:
        noun, limits = self.noun(played_cards(played), features)
        if played.side in ("your", "each"):
            whose, by = (
                "",
                form("pelaama", f"{features}.{'si' if played.side == 'your' else 'nsa'}"),
            )
        elif played.side == "any":
            whose, by = "", form("pelattu", features)
        else:
            whose, by = WHOSE[played.side], form("pelaama", features)
        words = (form("muu", features) * played.other, whose, _PERIODS[played.period], by, noun)
        return " ".join(filter(None, words)), limits


def _case(sign: str, number: int) -> str:
    """Of what there is so much of."""
    if (sign, number) == ("=", 0):
        return "par.pl"
    return "nom.sg" if number == 1 and sign != "!=" else "par.sg"


def _quantity(sign: str, number: int, noun: str) -> str:
    """What follows "kädessäsi" or "sinulla"."""
    if (sign, number) in (("=", 0), (">=", 1)):
        return f"on {noun}" if number else f"ei ole {noun}"
    return f"{BEFORE_NUMERAL[sign]} {number} {noun}"
