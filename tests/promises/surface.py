"""The public surface, one fact a line. Run this module to add new facts to the snapshot."""

import contextlib
import enum
import inspect
import json
import shlex
import tempfile
from pathlib import Path

import attrs
import click
from click.testing import CliRunner

import jalkapallo as jp
import jalkapallo.rl
from jalkapallo.cli.main import jalkapallo as root
from jalkapallo.engine.records import RECORDS
from jalkapallo.problem_codes import CODES

SNAPSHOT = Path(__file__).with_name("surface.txt")
# attrs names the argument of a private field without its underscore.
PRIVATE = {field.alias for field in attrs.fields(jp.Card) if field.name.startswith("_")}
SHORT = "--cards . --variant short.yaml --seed 1 --jobs 1"
# Run in turn, in a starter project. Each prints the keys of its kind of result.
JSON_CALLS = {
    "new": "new .",
    "validate": "validate faulty.yml",
    "test": "test .",
    "simulate": f"simulate -n 2 --log logs {SHORT}",
    "replay": "replay logs/match-0001.jsonl --verify --at 2",
    "search": "search id:poacher",
    "show": "show poacher",
    "convert": "convert cards.yaml .sheet.csv",
    "diff": "diff cards.yaml .edited.yaml",
    "deck check": "deck check starter.deck --cards .",
    "deck stats": "deck stats starter.deck --cards .",
    "deck code": "deck code starter.deck --cards .",
    "deck list": "deck list starter.deck --cards .",
    "deck show": "deck show starter.deck --cards .",
    "deck hand": "deck hand starter.deck --cards . --seed 1",
    "deck diff": "deck diff starter.deck starter.deck --cards .",
    "deck build": "deck build --cards . --against starter.deck -n 40 --bot random --seed 1 -j 1",
    "balance": f"balance -n 200 --bot random --against .edited.yaml {SHORT}",
    "tune": f"tune baker -n 200 --bot random --tolerance 9 {SHORT}",
    "tournament": "tournament -n 2 --bot random --seed 1 -j 1 --cards core",
    "print": "print -o baker.svg --cards . -q baker",
    "site": "site -o .public --cards .",
    "failure": "show no-such-card",
}


def parameters(name, function):
    found = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    found = [p for p in found if not p.name.startswith("_") and p.name not in PRIVATE]
    plain = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    required = [p.name for p in found if p.default is p.empty and p.kind in plain]
    yield f"{name}() requires: {', '.join(required)}".rstrip()
    for position, each in enumerate(found):
        how = "keyword" if each.kind is each.KEYWORD_ONLY else f"{each.kind.description} {position}"
        simple = isinstance(each.default, str | int | float | tuple | None)
        yield f"{name}({each.name}{f'={each.default!r}' if simple else ''}) {how}"


def members(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("jalkapallo")]
    for base in cls.__mro__[1:-1]:
        if base.__name__ in jp.__all__ or base.__module__ == "builtins":
            yield f"{name} is a {base.__name__}"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in cls)
    elif cls in (jp.Match, jp.Deck, jp.CardDatabase, jp.Text, jp.Variant, jp.DeckRules):
        yield from parameters(name, cls)
    elif issubclass(cls, jp.Card):
        yield from parameters(name, cls.__init__)
    fields = [field.name for field in attrs.fields(cls)] if attrs.has(cls) else []
    for member in {*fields, *(member for base in ours for member in vars(base))}:
        if not member.startswith("_"):
            yield f"{name}.{member}"
            method = getattr(cls, member, None)
            if inspect.isroutine(method) and callable(method):  # compiled ones too
                yield from parameters(f"{name}.{member}", method)


def library():
    for module in (jp, jalkapallo.rl):
        for short in module.__all__:
            name, thing = f"{module.__name__}.{short}", getattr(module, short)
            yield name
            yield from (members if inspect.isclass(thing) else parameters)(name, thing)


def flags(name, command):
    yield name
    required = [param.opts[-1] for param in command.params if param.required]
    yield f"{name} requires: {', '.join(required)}".rstrip()
    for param in command.params:
        takes = "flag" if getattr(param, "is_flag", False) else f"takes {param.nargs}"
        for spelling in param.opts + param.secondary_opts:
            yield f"{name} {spelling} {takes}{', repeatable' if param.multiple else ''}"
            for choice in getattr(param.type, "choices", ()):
                yield f"{name} {spelling} {choice}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from flags(f"{name} {each}", command.get_command(context, each))


def key_paths(path, value):
    if isinstance(value, dict):
        for key, part in value.items():
            yield f"{path}.{key}"
            if key != "scores":  # its keys are results, which better bots may change
                yield from key_paths(f"{path}.{key}", part)
    elif isinstance(value, list):
        for part in value:
            yield from key_paths(f"{path}[]", part)


def json_keys():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, call in JSON_CALLS.items():
            result = CliRunner().invoke(root, [*shlex.split(call), "--json"])
            printed = json.loads(result.stdout)
            assert ("error" in printed) == (name == "failure"), result.output
            yield from key_paths(f"json {name} ", printed)
            if name == "new":
                edited = Path("cards.yaml").read_text("utf-8").replace("attack: 1", "attack: 2", 1)
                Path(".edited.yaml").write_text(edited, "utf-8")
                Path("short.yaml").write_text("variant: {halves: 1, attacks_per_half: 1}")
                Path("faulty.yml").write_text("cards: [{name: A, kind: event, script: drwa 1}]")
            elif name == "validate":
                Path("faulty.yml").unlink()


def surface():
    return {
        *library(),
        *flags("$ jalkapallo", root),
        *json_keys(),
        *key_paths("position ", jp.Match(jp.load(), seed=1).position()),
        *key_paths("view ", jp.Match(jp.load(), seed=1).view("home").to_dict()),
        *(f"problem {code}" for code in CODES),
        *(f"event {kind}.{field.name}" for kind in RECORDS for field in RECORDS[kind].fields),
    }


def promised():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised() | surface())), "utf-8")
