"""From a script's tree to the flat code that the engine runs."""

from __future__ import annotations

import importlib
import pkgutil

from jalkapallo.engine import steps, terms
from jalkapallo.engine.machine.factories import compiled, compiled_block
from jalkapallo.engine.machine.runner import Finish, Step
from jalkapallo.engine.rules.abilities import Ability
from jalkapallo.engine.state.program import NO_SCRIPT, Program
from jalkapallo.engine.steps.branch import May, priced
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.engine.steps.lasting import Lasts, Leave
from jalkapallo.engine.steps.sideline import Sideline
from jalkapallo.engine.steps.that_team import noting
from jalkapallo.engine.terms.bonuses import Aura
from jalkapallo.engine.terms.conditions import joined, split
from jalkapallo.engine.terms.triggers import When
from jalkapallo.script import tree
from jalkapallo.script.first_release import goes_beyond

# Each module declares its own factories, so a new one needs no line here.
for _package in (terms, steps):
    for _module in pkgutil.iter_modules(_package.__path__):
        importlib.import_module(f"{_package.__name__}.{_module.name}")


def compile_script(script: tree.Script) -> Program:
    sentences = script.sentences
    if not sentences:
        return NO_SCRIPT
    program = Program()
    plain = [step for each in sentences if isinstance(each, tree.Do) for step in each.steps]
    code = [*compiled_block(tuple(plain)), Finish()]
    only_if = []
    for sentence in sentences:
        if isinstance(sentence, tree.OnlyIf):
            only_if.append(compiled(sentence.condition))
        elif isinstance(sentence, tree.Cost):
            payment, cost = priced(sentence.steps)
            program.cost_entry, program.cost = len(code), tuple(cost)
            code += [*payment, Leave()]
        elif isinstance(sentence, tree.When):
            _add_when(program, sentence, entry=len(code))
            code += [*noting(sentence), *compiled_block(sentence.steps), Finish()]
        elif isinstance(sentence, tree.Ability):
            entry = len(code)
            code += [*compiled_block(sentence.steps), Finish()]
            program.ability = _ability(sentence, code[entry], entry)
        elif isinstance(sentence, tree.Have):
            program.auras += (Aura(sentence),)
        elif isinstance(sentence, tree.Holds):
            program.rules += (compiled(sentence),)
    program.lasting = {at: step.sentence for at, step in enumerate(code) if isinstance(step, Lasts)}
    program.moments = frozenset(
        [node.name for node in tree.walk(script) if isinstance(node, tree.Moment)]
    )
    program.sideline_time = next((s.time for s in code if isinstance(s, Sideline)), "match")
    program.extended = goes_beyond(script)
    program.code = tuple(code)
    program.has_steps = bool(plain)
    program.acts = bool(plain or program.whens or program.cost_entry)
    program.only_if = joined(only_if, by_or=False) if only_if else None
    program.cases, program.rest_of_only_if = split(program.only_if)
    return program


def _ability(sentence: tree.Ability, offer: Step, place: int) -> Ability:
    """A pick among cards that the team cannot see is not tested: a legal move would tell (H13)."""
    assert isinstance(offer, May)
    cost = [step for step in offer.cost if not (isinstance(step, Choose) and _is_blind(step))]
    return Ability(sentence.limit, compiled(sentence.condition), cost, place + 1)


def _is_blind(pick: Choose) -> bool:
    return pick.group.hidden and (pick.group.of_a_deck or pick.group.sides != (0,))


def _add_when(program: Program, sentence: tree.When, entry: int) -> None:
    when = When(sentence, entry)
    program.whens += (when,)
    program.answers = [
        [program.answers[attacker][team] | when.answers[attacker][team] for team in (0, 1)]
        for attacker in (0, 1)
    ]
