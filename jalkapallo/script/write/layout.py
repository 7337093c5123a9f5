"""How a script is laid out as sentences and lines, in either language.

A card says when it may be played, then what it does at once, and then what it does for as long
as it is in play. A branch is one sentence, and what follows it says so. A branch that holds
another is a list, with a line for each step.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeGuard

from jalkapallo.script import tree
from jalkapallo.script.known import Known
from jalkapallo.script.prose.finnish import PAUSE
from jalkapallo.script.prose.voice import Voice, coin_side
from jalkapallo.script.steps.branch import Either, If, May, Pay, is_sure_price, own_acts
from jalkapallo.script.steps.choose import Choose, shuffles
from jalkapallo.script.steps.each_team import EachTeam
from jalkapallo.script.steps.instead import Instead
from jalkapallo.script.steps.lasting import Lasting, is_a_trigger
from jalkapallo.script.steps.roll import FACES, RollDie, are_apart, results
from jalkapallo.script.teams import BOTH, renamed
from jalkapallo.script.times import TIMES
from jalkapallo.script.write.frames import FRAMES

_LONGEST_RUN = 4  # more steps than this in a branch are a list
_OTHER_SIDE = {"heads": "tails", "tails": "heads", "even": "odd", "odd": "even"}
_IDLE_PAUSES = re.compile(rf"{PAUSE}+(?=[.,:;)]| \(|$)")
_PAUSES = re.compile(f"{PAUSE}+")


class Said(NamedTuple):
    """A sentence, which may end in a list."""

    words: str
    items: tuple[list[Said], ...] = ()
    ends_line: bool = False

    def after(self, lead: str) -> Said:
        return self._replace(words=lead + self.words)


class Layout:
    """Lays out one card."""

    def __init__(self, voice: Voice) -> None:
        self._say = voice
        # The words of each offer, and of the options of each choice, in the order of the text.
        self.offers: dict[int, tuple[str, ...]] = {}

    def card(self, script: tree.Script) -> str:
        lines = [[*self._before_any_trigger(script)], *self._triggers(script)]
        return "\n".join(line for each in lines for line in _lines(each, 0)) or self._frame(
            "no effect"
        )

    def _frame(self, name: str, *parts: object) -> str:
        return str(FRAMES[name].wording(self._say.lang)).format(*parts)

    def _of_team(self, team: tree.Who, name: str, *parts: object) -> str:
        if team in BOTH:
            return self._frame(f"{team} {name}", *parts)
        return self._frame(f"team {name}", self._say.team(team), *parts)

    # Sentences

    def _before_any_trigger(self, script: tree.Script) -> Iterator[Said]:
        say = self._say
        start = Known(say.known.kind)
        picks = any(isinstance(node, Choose) for node in tree.walk(script))
        for each in script.sentences:
            if isinstance(each, tree.OnlyIf):
                say.known = start._replace(in_hand=True)
                yield Said(self._proviso("only", each.condition))
        for each in script.sentences:
            say.known = start
            if isinstance(each, tree.Cost):
                (paid,) = self._in_one_go(each.steps)
                yield Said(self._frame("cost", paid.words))
            elif _is_about_playing_it(each):
                yield Said(self._so_long_as(each.condition) + say.standing(each))
        for each in script.sentences:
            say.known = start
            if isinstance(each, tree.Do) and each.steps:
                first, *rest = self._sentences(each.steps)
                lead = f"{self._frame('when played')} " * (start.kind == "player")
                yield from (first._replace(words=lead + _capital(first.words)), *rest)
            elif isinstance(each, tree.Have | tree.Holds) and not _is_about_playing_it(each):
                lead = self._so_long_as(each.condition)
                is_this = isinstance(each, tree.Have) and each.cards == tree.This()
                with say.but(about_this=is_this and not picks):
                    said = Said(lead + say.standing(each))
                yield said

    def _proviso(self, frame: str, condition: tree.Condition) -> str:
        time = self._say.as_a_time(condition)
        return (
            self._frame(f"{frame} at", time)
            if time
            else self._frame(f"{frame} if", self._say.condition(condition))
        )

    def _so_long_as(self, condition: tree.Condition | None) -> str:
        if condition is None:
            return ""
        if time := self._say.as_a_time(condition):
            return self._frame("at that time", time.replace("when ", "while "))
        return self._frame("while", self._say.condition(condition))

    def _triggers(self, script: tree.Script) -> Iterator[list[Said]]:
        whens = [each for each in script.sentences if isinstance(each, tree.When)]
        is_referee = self._say.known.kind == "referee"
        for each in script.sentences:
            if isinstance(each, tree.Ability):
                self._say.known = Known(self._say.known.kind)
                yield self._ability(each)
            elif isinstance(each, tree.When):
                self._say.known = self._say.known.at(each.moment)
                yield self._call(each, each is whens[0]) if is_referee else self._trigger(each)
        if is_referee and _may_overlap(whens):
            yield [Said(self._frame("first that fits").removesuffix("."))]

    def _call(self, when: tree.When, is_first: bool) -> list[Said]:
        say = self._say
        time = say.moment(when.moment) if when.moment else self._frame("any time")
        timing = self._frame("play", time).replace("pelaa kun ", "pelaa, kun ", 1)
        if when.condition:
            with say.but(known=say.known._replace(in_hand=True)):
                timing += self._proviso("but only", when.condition)
        say.known = say.known.past(when.condition)
        return [
            Said(timing if is_first else self._frame("or", timing)),
            *self._sentences(when.steps),
        ]

    def _ability(self, ability: tree.Ability) -> list[Said]:
        say = self._say
        lead = self._frame(f"once per {ability.limit}")
        if ability.condition:
            lead += ", " + self._frame("if", say.condition(ability.condition))
        match ability.steps:
            case (May("you", steps),) if not own_acts(steps, "you") and not isinstance(
                steps[0], May | Pay | If
            ):
                items = self._list(steps)  # using it is a choice without saying so
                if len(items) > 1 or items[0][0].items:
                    return [Said(lead, items)]
                first, *rest = items[0]
                return [first._replace(words=f"{lead}: {_capital(first.words)}"), *rest]
            case (_, _, *_):
                return [Said(lead, self._list(ability.steps))]
        first, *rest = self._in_one_go(ability.steps)
        tight = say.lang == "fi" and not ability.condition and not first.words.startswith("jos")
        return [first.after(lead + (" " if tight else ", ")), *rest]

    def _limited(self, time: str, limit: tree.Limit, *, set_up: bool) -> str:
        """The start of a trigger that goes off only so often."""
        clause = time.removeprefix(self._frame("when"))
        if set_up and limit == "match":
            return self._frame("just once" if clause == time else "next time") + clause
        if self._say.lang == "en" and clause != time and limit != "match":
            return f"the first time each {limit} that {clause}"
        tight = self._say.lang == "fi" and clause == time and "kuin" not in time
        return self._frame(f"once per {limit}") + (" " if tight else ", ") + time

    def _trigger(self, when: tree.When, *, set_up: bool = False) -> list[Said]:
        say = self._say
        assert when.moment is not None
        time = say.moment(when.moment)
        is_clause = time.startswith(self._frame("when"))
        lead = (
            self._frame("whenever") + time.removeprefix(self._frame("when")) if is_clause else time
        )
        if when.limit:
            lead = self._limited(time, when.limit, set_up=set_up)
        if when.condition:
            guard = say.condition(when.condition, tree.And)
            lead += self._frame("and while" if is_clause else "at a time while", guard)
        say.known = say.known.past(when.condition)
        about = when.moment.who if when.moment.who == "opponent" and is_clause else None
        if (
            any(step.blocks for step in when.steps[:-1])
            or _is_long(when.steps)
            or _has_rolls(when.steps)
        ):
            return [Said(lead, self._list(when.steps))]
        tight = say.lang == "fi" and "kuin" not in lead and not is_clause and not when.condition
        first, *rest = self._in_one_go(when.steps, about)
        return [
            first.after(lead + (" " if tight and not first.words.startswith("jos") else ", ")),
            *rest,
        ]

    # Blocks

    def _sentences(self, block: tree.Block) -> Iterator[Said]:
        for each in self._items(block):
            yield from each

    def _items(self, block: tree.Block, *, leads: bool = True) -> Iterator[list[Said]]:
        """The sentences of each step, or of a few steps that are told together."""
        lead = ""
        for run in _with_their_counts(_runs(block)):
            first, *rest = self._in_one_go(run)
            yield [first if isinstance(run[0], If) else first.after(lead), *rest]
            lead = ""
            if _forks(run[-1]) and leads:
                inside = (node for node in tree.walk(run[-1]) if isinstance(node, tree.Step))
                ends = any(not each.blocks and each.facts.ends_attack for each in inside)
                lead = self._frame("if it goes on" if ends else "in any case")

    def _list(self, block: tree.Block) -> tuple[list[Said], ...]:
        return tuple(self._items(block, leads=False))

    def _in_one_go(self, block: tree.Block, about: tree.Who | None = None) -> list[Said]:
        """Steps as one sentence. If the last is a branch, more sentences may follow."""
        say = self._say
        say.last_actor = about
        text = ""
        done: list[Said] = []
        for run in _runs(block, rolls=False):
            if _leads_with_its_time(run[0]):
                return [*done, *[Said(text)] * bool(text), *self._lasting(run[0])]
            first, *rest = self._branch(run[0]) if run[0].blocks else [Said(self._clause(run))]
            words = say.in_order(text, first.words) if text else first.words
            text, say.last_actor = words, say.actor if not say.infinitive else None
            if rest or first.items or isinstance(run[0], RollDie):
                done += [first._replace(words=text), *rest]
                text, say.last_actor = "", None
        if not say.infinitive:
            say.actor = "you"
        return [*done, Said(text)] if text else done

    def _lasting(self, step: Lasting) -> list[Said]:
        say, sentence = self._say, step.sentence
        lead = TIMES[step.time](say.lang) + (", " if say.lang == "en" else " ")
        if not isinstance(sentence, tree.When):
            lead += self._so_long_as(sentence.condition)
            return [Said(lead + say.standing(sentence, step.time))]
        with say.but(known=say.known.at(sentence.moment)):
            first, *rest = self._trigger(sentence, set_up=True)
        say.known = say.known.past(step)
        if sentence.limit and say.lang == "fi":
            lead = f"{lead.rstrip()}: "
        *earlier, last = first.after(lead), *rest
        return [*earlier, last._replace(ends_line=True)]

    def _clause(self, run: tree.Block) -> str:
        """A step, or a pick and the step that at once acts on it."""
        say, step = self._say, run[0]
        if not say.infinitive:
            say.actor = step.facts.team or say.doer
        merged = (
            len(run) > 1
            and isinstance(step, Choose)
            and say.can_pick_in_passing(step.group, step.pick, run[1])
        )
        text = merged or say.clause(step)
        say.known = say.known.after(step)
        if len(run) > 1:
            with say.but(picked=merged or "", goes_on=not merged):
                act = say.clause(run[1])
            text = act if merged else self._frame("and", _with_a_comma(text), act)
            say.known = say.known.after(run[1])
        if isinstance(step, Choose) and step.rest:
            rest, is_a_command = self._frame(f"rest {step.rest}"), say.actor == "you"
            if is_a_command and not say.infinitive:
                return self._frame("and then", text, rest)
            return f"{text} ({rest})"
        return text + self._frame("shuffle") * any(map(shuffles, run))

    def _under(
        self, head: str, block: tree.Block, about: tree.Who | None = None, *, last: bool = True
    ) -> list[Said]:
        """A block after words such as "if you do"."""
        say = self._say
        before = say.known
        plain_offer = last and isinstance(block[-1], May) and _is_one_clause(block[-1])
        nested = any(_forks(step) for step in (block[:-1] if plain_offer else block))
        if nested or _is_long(block) or any(isinstance(step, RollDie) for step in block):
            said = [Said(head, self._list(block))]
        else:
            (only,) = self._in_one_go(block, about)
            tight = say.lang == "fi" and head.startswith(
                ("muuten", "tuloksella", "kruunalla", "klaavalla", "pari")
            )
            said = [only.after(head + (" " if tight else ", "))]
        say.known = before.past(*block)
        return said

    def _branch(self, step: tree.Step) -> list[Said]:
        say = self._say
        before, about = say.known, say.last_actor
        say.actor = "you"
        if isinstance(step, EachTeam):
            with say.but(doer="each"):
                said = self._in_one_go(renamed(step, {"you": "each"}).steps)
        elif isinstance(step, Instead):
            said = self._instead(step)
        elif isinstance(step, If):
            said = self._if(step)
        elif isinstance(step, Either):
            said = self._either(step)
        else:
            assert isinstance(step, May | Pay)
            said = self._offer(step)
        say.known, say.last_actor, say.actor = before.after(step), about, "you"
        return said

    def _instead(self, step: Instead) -> list[Said]:
        say = self._say
        moment = say.known.moment
        about = moment.who if moment and moment.who == "opponent" else None
        (said,) = self._in_one_go(step.steps[1:], about)
        return [Said(self._frame("instead", said.words))]

    def _if(self, step: If) -> list[Said]:
        say = self._say
        faces = self._faces(step.condition)
        head = (
            self._frame("on", faces) if faces else self._frame("if", say.condition(step.condition))
        )
        side = coin_side(step.condition, say.known) or _parity(step.condition, say.known)
        say.known = say.known.past(step.condition)
        said = self._under(self._frame(side) if side else head, step.then, last=not step.otherwise)
        match step.otherwise:
            case (_, *_) if side:
                said += self._under(self._frame(_OTHER_SIDE[side]), step.otherwise)
            case (If() as chained,):
                first, *rest = self._if(chained)
                apart = are_apart(say.known.rolled, step.condition, chained.condition)
                return [*said, first.after("" if apart else f"{self._frame('otherwise')}, "), *rest]
            case (_, *_):
                said += self._under(self._frame("otherwise"), step.otherwise)
        return said

    def _faces(self, condition: tree.Condition) -> str | None:
        total = self._say.known.rolled
        found = sorted(results(condition, total) or ())
        if not found or found != [*range(found[0], found[-1] + 1)]:
            return None
        low, high = found[0], found[-1]
        if total != tree.Roll():
            sign = condition.comparison if isinstance(condition, tree.Compare) else ""
            edge = {
                ">": (">=", low),
                "<": ("<=", high),
                ">=": (">=", low),
                "<=": ("<=", high),
                "=": ("=", low),
            }
            return self._frame(*edge[sign]) if sign in edge and -99 < edge[sign][1] < 99 else None
        if len(found) <= 2:
            return self._frame("one face" if low == high else "two faces", low, high)
        if found == [*FACES]:
            return None
        edges = {FACES[-1]: (">=", low)}.get(high) or {FACES[0]: ("<=", high)}.get(low)
        return self._frame(*edges) if edges else self._frame("faces", low, high)

    def _either(self, step: Either) -> list[Said]:
        say = self._say
        options = []
        for block in step.blocks:
            before = say.known
            flat = not any(
                each.blocks or isinstance(each, RollDie) for each in block
            ) and not _is_long(block)
            about = step.who if step.who == "opponent" else None
            said = self._in_one_go(block, about) if flat else [*self._sentences(block)]
            if any(each.items for each in said[:-1]):
                say.known = before
                said = [Said(self._frame("all of these"), self._list(block))]
            options.append(said)
            say.known = before.past(*block)
        self.offers[id(step)] = tuple(" ".join(_lines(each, 0)) for each in options)
        head = self._frame("choose one" if step.who == "you" else "chooses one", say.team(step.who))
        if all(
            len(block) <= 2 and not any(s.blocks or isinstance(s, RollDie) for s in block)
            for block in step.blocks
        ):
            return [
                Said(f"{head}: {self._frame('options').join(each[0].words for each in options)}")
            ]
        return [Said(head, tuple(options))]

    def _offer(self, step: May | Pay) -> list[Said]:
        say, who = self._say, step.who
        before, (yes, no) = say.known, step.blocks
        own = _offered(step)
        is_price = isinstance(step, Pay) or (bool(own) and is_sure_price(who, own))
        about = who if who == "opponent" else None
        if own:
            with say.but(actor=who, infinitive=True):
                said = [Said(self._of_team(who, "may", self._in_one_go(own)[0].words))]
            if rest := yes[len(own) :]:
                said += self._under(
                    self._of_team(who, "do" if is_price else "accept"), rest, about, last=not no
                )
        else:
            said = self._under(self._of_team(who, "wish"), yes, about, last=not no)
        self.offers[id(step)] = (" ".join(_lines(said, 0)),)
        say.known = before.past(*yes)
        if no:
            said += self._under(self._of_team(who, "don't" if is_price else "decline"), no, about)
        return said


def _runs(block: tree.Block, *, rolls: bool = True) -> Iterator[tree.Block]:
    """Each step, but a pick with the step that at once acts on it, and a roll with its branch."""
    steps = [*reversed(block)]
    while steps:
        step = steps.pop()
        after = steps[-1] if steps else None
        if (rolls and isinstance(step, RollDie) and isinstance(after, If)) or (
            isinstance(step, Choose)
            and after
            and not after.blocks
            and _acts_on_the_pick(after, step)
        ):
            yield step, steps.pop()
        else:
            yield (step,)


def _with_their_counts(runs: Iterator[tree.Block]) -> list[tree.Block]:
    """As in "discard your hand, then draw that many cards"."""
    joined: list[tree.Block] = []
    for run in runs:
        counts = getattr(run[0], "amount", None) == tree.ThatMany()
        if counts and joined and not joined[-1][-1].blocks and joined[-1][-1].facts.counts:
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def _parity(condition: tree.Condition, known: Known) -> str | None:
    faces = sorted(results(condition, known.rolled) or ()) if known.rolled == tree.Roll() else []
    return "odd" if faces == [*FACES[::2]] else "even" if faces == [*FACES[1::2]] else None


def _forks(step: tree.Step) -> bool:
    return len(step.blocks) > 1


def _is_about_playing_it(sentence: tree.Sentence) -> TypeGuard[tree.Holds]:
    return isinstance(sentence, tree.Holds) and sentence.rule.holds_while_waiting


def _acts_on_the_pick(step: tree.Step, pick: Choose) -> bool:
    picked = tree.Them() if pick.pick.is_several else tree.It()
    return step.facts.acts_on == picked and step.facts.team in (None, pick.who)


def _with_a_comma(clause: str) -> str:
    """As in "look at them, choose one and take it"."""
    return re.sub(r" (?:and|ja) (?=choose|valit)", ", ", clause, count=1)


def _is_long(block: tree.Block) -> bool:
    return len([*_runs(block)]) > _LONGEST_RUN or any(map(_leads_with_its_time, block))


def _leads_with_its_time(step: tree.Step) -> TypeGuard[Lasting]:
    """Such a step needs a sentence of its own."""
    return isinstance(step, Lasting) and (is_a_trigger(step) or bool(step.sentence.condition))


def _has_rolls(block: tree.Block) -> bool:
    """Whether a roll ends a sentence that the next does not lean on."""
    return any(isinstance(run[0], RollDie) and len(run) == 1 for run in _runs(block))


def _offered(offer: May | Pay) -> tree.Block:
    """The steps that follow "may". What looks like a price is told apart from what it buys."""
    if isinstance(offer, Pay):
        return offer.cost
    own = own_acts(offer.then, offer.who)[:_LONGEST_RUN]
    first = next(_runs(own), ())
    is_priced = first and first[0].facts.can_fall_short and is_sure_price(offer.who, first)
    return first if is_priced or len(first) > 1 else own


def _is_one_clause(offer: May) -> bool:
    return not offer.otherwise and _offered(offer) == offer.then


def _may_overlap(whens: list[tree.When]) -> bool:
    return any(
        one.moment is None
        or two.moment is None
        or (
            one.moment.name == two.moment.name
            and {one.moment.who, two.moment.who} != {"you", "opponent"}
            and len({one.moment.kind, two.moment.kind} - {"card"}) < 2
        )
        for one, two in combinations(whens, 2)
    )


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _lines(sentences: list[Said], depth: int) -> Iterator[str]:
    line: list[str] = []
    for said in sentences:
        words = _capital(said.words) + (":" if said.items else ".")
        line.append(_PAUSES.sub(",", _IDLE_PAUSES.sub("", words)))
        if said.items or said.ends_line or said is sentences[-1]:
            yield " ".join(filter(None, ("•" * depth, *line)))
            line = []
        for item in said.items:
            yield from _lines(item, depth + 1)
