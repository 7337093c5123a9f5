"""How steps are laid out, in either language.

A branch is one sentence, and what follows it says so. A branch that holds another is a list, with
a line for each step.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from jalkapallo.script import tree
from jalkapallo.script.known import Known
from jalkapallo.script.prose.voice import Voice, coin_side
from jalkapallo.script.steps.branch import Either, If, May, Pay, is_sure_price
from jalkapallo.script.steps.choose import Choose, shuffles
from jalkapallo.script.steps.each_team import EachTeam
from jalkapallo.script.steps.instead import Instead
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.steps.roll import FACES, RollDie, are_apart, results
from jalkapallo.script.teams import BOTH, renamed
from jalkapallo.script.times import TIMES
from jalkapallo.script.write.frames import FRAMES
from jalkapallo.script.write.lines import Said, lines_of
from jalkapallo.script.write.runs import (
    forks,
    has_rolls,
    is_long,
    is_one_clause,
    is_told_by_turns,
    leads_with_its_time,
    offered,
    runs_of,
    with_their_counts,
)

_OTHER_SIDE = {"heads": "tails", "tails": "heads", "even": "odd", "odd": "even"}


class BlockLayout:
    """Lays out blocks of steps, and triggers, since a step may set one up."""

    def __init__(self, voice: Voice) -> None:
        self._say = voice
        # The words of each offer, and of the options of each choice, in the order of the text.
        self.offers: dict[int, tuple[str, ...]] = {}

    def _frame(self, name: str, *parts: object) -> str:
        return str(FRAMES[name].wording(self._say.lang)).format(*parts)

    def _of_team(self, team: tree.Who, name: str, *parts: object) -> str:
        if team in BOTH:
            return self._frame(f"{team} {name}", *parts)
        return self._frame(f"team {name}", self._say.team(team), *parts)

    def _sentences(self, block: tree.Block) -> Iterator[Said]:
        for each in self._items(block):
            yield from each

    def _items(self, block: tree.Block, *, leads: bool = True) -> Iterator[list[Said]]:
        """The sentences of each step, or of a few steps that are told together."""
        lead = ""
        for run in with_their_counts(runs_of(block)):
            first, *rest = self._in_one_go(run)
            yield [first if isinstance(run[0], If) else first.after(lead), *rest]
            lead = ""
            if forks(run[-1]) and leads:
                inside = (node for node in tree.walk(run[-1]) if isinstance(node, tree.Step))
                ends = any(not each.blocks and each.facts.ends_attack for each in inside)
                lead = self._frame("if it goes on" if ends else "in any case")

    def _list(self, block: tree.Block) -> tuple[list[Said], ...]:
        return tuple(self._items(block, leads=False))

    def _in_one_go(self, block: tree.Block, about: tree.Who | None = None) -> list[Said]:
        """Steps as one sentence. If the last is a branch, more sentences may follow."""
        say = self._say
        say.last_actor, say.after_they = about, False
        text = ""
        done: list[Said] = []
        for run in runs_of(block, rolls=False):
            if leads_with_its_time(run[0]):
                return [*done, *[Said(text)] * bool(text), *self._lasting(run[0])]
            first, *rest = self._branch(run[0]) if run[0].blocks else [Said(self._clause(run))]
            words = say.in_order(text, first.words) if text else first.words
            actor = "each" if run[0].by_each_team else say.actor
            text, say.last_actor = words, actor if not say.infinitive else None
            if actor != "you" or first.words.startswith("you "):
                say.after_they = first.words.startswith("they ")
            if rest or first.items or isinstance(run[0], RollDie):
                done += [first._replace(words=text), *rest]
                text, say.last_actor, say.after_they = "", None, False
        say.after_they = False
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
            if is_a_command and not say.infinitive and not say.stated:
                return self._frame("and then", text, rest)
            return f"{text} ({rest})"
        return text + self._frame("shuffle") * any(map(shuffles, run))

    def _under(
        self, head: str, block: tree.Block, about: tree.Who | None = None, *, last: bool = True
    ) -> list[Said]:
        """A block after words such as "if you do"."""
        say = self._say
        before = say.known
        plain_offer = last and isinstance(block[-1], May) and is_one_clause(block[-1])
        nested = any(forks(step) for step in (block[:-1] if plain_offer else block))
        if nested or is_long(block) or any(isinstance(step, RollDie) for step in block):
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
        if is_told_by_turns(step):
            said = self._by_turns(step.blocks[0])
        elif isinstance(step, EachTeam):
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

    def _by_turns(self, block: tree.Block) -> list[Said]:
        say = self._say
        first, *rest = (renamed(step, {"you": "that"}) for step in block)
        if isinstance(first, Either):
            with say.but(doer="that"):
                return self._either(tree.changed(first, who="each"))
        with say.but(doer="each"):
            said = self._in_one_go((first,))
        with say.but(doer="that"):
            return [*said, *self._sentences(tuple(rest))]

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
        if total == tree.Contest() or not found or found != [*range(found[0], found[-1] + 1)]:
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
            ) and not is_long(block)
            about = step.who if step.who == "opponent" else None
            with say.but(stated=step.who != "you"):
                said = self._in_one_go(block, about) if flat else [*self._sentences(block)]
                if any(each.items for each in said[:-1]):
                    say.known = before
                    said = [Said(self._frame("all of these"), self._list(block))]
            options.append(said)
            say.known = before.past(*block)
        self.offers[id(step)] = tuple(" ".join(lines_of(each, 0)) for each in options)
        head = self._frame("choose one" if step.who == "you" else "chooses one", say.team(step.who))
        # Of two options, another team is otherwise offered only one that it can carry out.
        head += self._frame("freely") * (len(options) == 2 and step.who not in ("you", "each"))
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
        own = offered(step)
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
        self.offers[id(step)] = (" ".join(lines_of(said, 0)),)
        say.known = before.past(*yes)
        if no:
            said += self._under(self._of_team(who, "don't" if is_price else "decline"), no, about)
        return said

    def _so_long_as(self, condition: tree.Condition | None) -> str:
        if condition is None:
            return ""
        if time := self._say.as_a_time(condition):
            return self._frame("at that time", time.replace("when ", "while "))
        return self._frame("while", self._say.condition(condition))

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
            or is_long(when.steps)
            or has_rolls(when.steps)
        ):
            return [Said(lead, self._list(when.steps))]
        tight = say.lang == "fi" and "kuin" not in lead and not is_clause and not when.condition
        first, *rest = self._in_one_go(when.steps, about)
        return [
            first.after(lead + (" " if tight and not first.words.startswith("jos") else ", ")),
            *rest,
        ]


def _parity(condition: tree.Condition, known: Known) -> str | None:
    faces = sorted(results(condition, known.rolled) or ()) if known.rolled == tree.Roll() else []
    return "odd" if faces == [*FACES[::2]] else "even" if faces == [*FACES[1::2]] else None


def _with_a_comma(clause: str) -> str:
    """As in "look at them, choose one and take it"."""
    return re.sub(r" (?:and|ja) (?=choose|valit)", ", ", clause, count=1)
