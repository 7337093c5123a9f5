"""Every argument of every public function, class and method, given something of another type."""

import contextlib
import enum
import inspect
import itertools
import re

import pytest

import jalkapallo as jp
import jalkapallo.rl
from tests.promises.surface import PRIVATE

# Each value, and the annotations for which it is of the right type.
WRONG = [
    (None, "None"),
    (7, r"\b(int|float)\b"),
    ("zz", "str|Str|Spec"),
    ([7], r"\[int\]"),
    (object(), "$^"),
]
# Whatever is true or false will do for these, as it does in Python itself.
ANYTHING = re.compile(r"<class 'bool'>|bool( \| None)?|(typing\.)?Any")
# The errors that the manual promises for these arguments, whatever is wrong with them.
DOCUMENTED = {
    "Move(spelling)": jp.MalformedMove,
    "Match.play(move)": jp.MalformedMove,
    "Match.from_position(position)": jp.InputError,
    "BalanceReport.__getitem__(card)": jp.UnknownCard,
}
# Release 1 takes anything for these, and leaves it to whatever uses the value.
UNCHECKED = re.compile(
    r"\w*Card\((id|attack|defence|shirt|copies|cost|script|art|notes)\)|Text\(.*|Variant\(.*"
    r"|DeckRules\((size|max_copies|min_players|budget)\)|balance\(only\)|.*\.get\(default\)"
    r"|Match\.from_position\(position\)|.*tag_labels\(lang\)"
)
MADE_BY_USERS = (jp.Match, jp.Deck, jp.CardDatabase, jp.Text, jp.Variant, jp.DeckRules, jp.Card)
SHORT = jp.Variant(halves=1, attacks_per_half=1)


class Begun(BaseException):
    """The arguments were taken, and the work need not be done."""


def stop(*_):
    raise Begun


def is_method(member):
    return inspect.isroutine(member) and callable(member)  # a cached property is only the first


def public_calls():
    """The name of each, and the class that a method needs an example of."""
    for module in (jp, jalkapallo.rl):
        for name in module.__all__:
            thing = getattr(module, name)
            if not inspect.isclass(thing) or issubclass(thing, (*MADE_BY_USERS, jp.Ruling, str)):
                yield pytest.param(name, thing, id=name)
            if inspect.isclass(thing) and not issubclass(thing, BaseException | str):
                yield from (
                    pytest.param(f"{name}.{member}", thing, id=f"{name}.{member}")
                    for member, method in inspect.getmembers(thing, is_method)
                    if not member.startswith("_") or member in ("__getitem__", "__add__", "__sub__")
                    if (getattr(method, "__module__", None) or "").startswith("jalkapallo")
                    if set(inspect.signature(method).parameters) - {"self"}
                )


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """A sound value for each argument by its name, and an example of each class with methods."""
    folder = tmp_path_factory.mktemp("wrong")
    cards, deck = jp.load(), jp.load_deck("the-wall")
    match, played = jp.Match(cards, seed=1), jp.Match(cards, seed=1, variant=SHORT)
    while not played.over:
        played.play(played.legal_moves()[0])
    jp.write_log(played, folder / "match.jsonl")
    jp.new_project(folder)
    view, card = match.view(match.to_act), cards["poacher"]
    report = jp.balance(cards, matches=10, bot="random", seed=1)
    built = jp.build_deck(cards, matches=1, bot="random", seed=1)
    examples = [cards, deck, match.clone(), view, card.name, report, report.cards[0], built]
    examples += [jp.read_log(folder / "match.jsonl"), jp.load_bot("random"), *cards]
    examples += [jp.check_script("draw 1"), report.results]
    examples += [jp.tournament(cards, bots=["random"], matches=1, seed=1)]
    examples += jp.survey(folder).sets
    sound = {
        **dict.fromkeys(["cards", "old", "new"], cards),
        **dict.fromkeys(["bot", "home", "away", "spec"], "random"),
        **dict.fromkeys(["attack", "defence", "shirt", "matches"], 10),
        **dict.fromkeys(["id", "card_id", "name", "query", "text"], "poacher"),
        **dict.fromkeys(["deck", "other"], deck),
        "card": card,
        "match": played,
        "view": view,
        "team": "home",
        "progress": stop,
        "data": card.to_dict(),
        "position": match.position(),
        "folder": ".out",
        "script": "draw 1",
        "source": "the-wall",
        "path": "out.jsonl",
    }
    own = {
        "print_cards": {"cards": card, "path": "out.svg"},
        "write_site": {"cards": [card], "folder": "site"},
        "write_log": {"force": True},
        "Tournament.__getitem__": {"name": "the-wall"},
        "tournament": {"bots": ["random"], "decks": [deck, deck]},
        "survey": {"folder": "."},
        "WrittenSet.cells": {"index": 0, "values": {}},
        "load_project": {"folder": "."},
        "commentary": {"source": match},
        "load_variant": {"source": "cup"},
        "Move": {"spelling": "pass"},
        "Match.play": {"move": match.legal_moves()[0]},
        "CardDatabase.__getitem__": {"key": 0},
        "BalanceReport.__getitem__": {"card": "poacher"},
        "Deck.remove": {"card": deck.cards[0]},
        "save_cards": {"cards": [card], "path": "out.json", "force": True},
        "read_log": {"path": "match.jsonl"},
        "write_replay_page": {"path": "out.html", "chances": True},
    }
    return folder, sound, own, examples


@pytest.mark.parametrize(("name", "function"), list(public_calls()))
def test_an_argument_of_the_wrong_type_is_a_usage_error(name, function, world):
    folder, sound, own, examples = world
    if "." in name:
        example = next((each for each in examples if isinstance(each, function)), None)
        assert example is not None, f"Add a {function.__name__} to the examples."
        function = getattr(example, name.partition(".")[2])
    if isinstance(function, enum.EnumType):
        with pytest.raises(jp.UsageError):
            function(7)
        return
    parameters = inspect.signature(function).parameters
    needed = {key for key, it in parameters.items() if it.default is it.empty}
    needed = {key for key in needed if "VAR" not in parameters[key].kind.name}
    needed |= parameters.keys() & {"matches", "bot", "home", "away", "progress"}
    sound = sound | own.get(name, {})
    assert needed <= sound.keys(), "Give its arguments sound values in `world`."
    needed = {key: sound[key] for key in {*needed, *own.get(name, {})}}
    with contextlib.chdir(folder), contextlib.suppress(Begun):
        # A sound call first, or all those below might be refused for another cause.
        function("scenarios.yaml") if name == "run_scenarios" else function(**needed)
    missed = []
    for (key, parameter), (value, fits) in itertools.product(parameters.items(), WRONG):
        hint, argument = str(parameter.annotation), f"{name}({key})"
        if re.search(fits, hint) or ANYTHING.fullmatch(hint) or key in PRIVATE:
            continue
        many = parameter.kind is parameter.VAR_POSITIONAL
        try:
            with contextlib.chdir(folder), contextlib.suppress(Begun):
                function(value, **needed) if many else function(**needed | {key: value})
        except DOCUMENTED.get(argument, jp.UsageError):
            continue
        except Exception as error:
            missed.append(f"{argument} = {value!r}: {error!r}")
        else:
            missed += [] if UNCHECKED.fullmatch(argument) else [f"{argument} takes {value!r}"]
    assert not missed, "\n".join(missed)
