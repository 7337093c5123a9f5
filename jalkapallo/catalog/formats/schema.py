"""Checking data against the JSON Schemas, which jsonschema enforces.

jsonschema is slow on a whole card set, and its cards are much alike. So a schema is taken apart
into one rule for each key, and a rule asks jsonschema once about each distinct value or shape.

Write alternatives as a list of types. `anyOf` and `oneOf` are enforced, but they do not tell
what a bare word inside them means, and their messages are vague.

Editors read the same files, and to them `name: 1984` is a number and `flavour:` is null. So a
schema lists those types too, and `_as_meant` takes them out again.
"""

from __future__ import annotations

import datetime
import functools
import json
import math
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, TypeAlias

from jsonschema import Draft7Validator

from jalkapallo import files, limits
from jalkapallo.catalog.formats.schema_messages import Fault, explain, unknown_key
from jalkapallo.catalog.formats.values import Bare, KeyPath, meaning, shown, tidy

Report: TypeAlias = Callable[[KeyPath, Fault], None]

_REFUSED: Any = object()
_REMEMBERED = 20_000
_LONGEST_REMEMBERED = 10  # the words that cards repeat: kinds, tags and numbers
# Keywords that look at more than a text's length, a list's length or a mapping's keys.
_READ_CONTENT = {"enum", "const", "pattern", "uniqueItems", "contains"}
_READ_CONTENT |= {"anyOf", "oneOf", "not", "dependencies"}
_CONDITIONS = ("allOf", "if", "then", "else")


def check(data: Any, reference: str, report: Report) -> Any:
    """`data` as plain, typed values. What is refused is left out, or in a list is `None`."""
    settled = _rule(reference).settle(data, (), report, False)
    return None if settled is _REFUSED else settled


@functools.cache
def _schema_file(name: str) -> Any:
    return json.loads((files.bundled("schemas") / name).read_bytes())


@functools.cache
def _rule(reference: str) -> _Rule:
    return _Rule(enforced(reference))


def enforced(reference: str) -> Any:
    """The schema as `check` applies it."""
    return _resolved({"$ref": reference}, "")


def _resolved(schema: Any, file: str) -> Any:
    """`schema` with every `$ref` replaced by what it names. None of ours refers to itself."""
    if isinstance(schema, list):
        return [_resolved(part, file) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" not in schema:
        parts = {key: part for key, part in schema.items() if key != "definitions"}
        return _as_meant({key: _resolved(part, file) for key, part in parts.items()})
    name, _, pointer = schema["$ref"].partition("#")
    target = _schema_file(name or file)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return _resolved(target, name or file)


def _as_meant(schema: dict[str, Any]) -> dict[str, Any]:
    """Without the types that only an editor sees in a bare word."""
    types = schema.get("type")
    if not isinstance(types, list):
        return schema
    loose = set() if schema.get("x-keeps-null") else {"null"}
    if "number" in types and "string" in types:
        loose |= {"number", "boolean"}
    elif types[0] == "boolean":
        loose.add("string")  # yes and no
    meant = schema | {"type": [each for each in types if each not in loose]}
    if "enum" in schema and "null" in loose:
        meant["enum"] = [each for each in schema["enum"] if each is not None]
    return meant


def _keys_in_conditions(schema: Any) -> Iterator[str]:
    for keyword in _CONDITIONS:
        found = schema.get(keyword, [])
        for part in found if isinstance(found, list) else [found]:
            yield from part.get("properties", ())
            yield from _keys_in_conditions(part)


def _is_json(scalar: object) -> bool:
    return math.isfinite(scalar) if isinstance(scalar, float) else scalar in (None, True, False)


class _Rule:
    """One level of a schema. The levels below it are rules of their own."""

    def __init__(self, schema: Any) -> None:
        own = dict(schema) if isinstance(schema, dict) else {}
        types = own.get("type", ())
        self._types = frozenset([types] if isinstance(types, str) else types)
        self._drops_null = bool(self._types) and "null" not in self._types
        self._required = {*own.get("required", ()), *own.get("else", {}).get("required", ())}
        self._keys = {key: _Rule(part) for key, part in own.pop("properties", {}).items()}
        self._patterns = [
            (re.compile(pattern), _Rule(part))
            for pattern, part in own.pop("patternProperties", {}).items()
        ]
        self._others = own.pop("additionalProperties", True)
        self._items = own.pop("items", True)
        self._most_keys = own.get("maxProperties", limits.ROWS)
        self._by_content = not _READ_CONTENT.isdisjoint(own)
        self._deciding_keys = tuple(dict.fromkeys(_keys_in_conditions(own)))
        self._validator = Draft7Validator(own)
        self._verdicts: dict[Hashable, bool] = {}
        self._words: dict[Bare, Any] = {}

    @functools.cached_property
    def _other_rule(self) -> _Rule:
        return _Rule(self._others)

    @functools.cached_property
    def _item_rule(self) -> _Rule:
        return _Rule(self._items)

    def settle(self, value: Any, path: KeyPath, report: Report, required: bool) -> Any:
        if type(value) is not Bare:
            return self._settle(value, path, report, required)
        settled = self._words.get(value, _REFUSED)
        if settled is _REFUSED:
            meant = meaning(value, self._types, required=required)
            settled = self._settle(meant, path, report, required)
            if len(value) <= _LONGEST_REMEMBERED and len(self._words) < _REMEMBERED:
                self._words[value] = settled
        return settled

    def _settle(self, value: Any, path: KeyPath, report: Report, required: bool) -> Any:
        if type(value) is datetime.date:
            value = value.isoformat()
        shape: Hashable
        if isinstance(value, str):
            value = tidy(value)
            shape = value if self._by_content else ("text", len(value))
        elif type(value) is int:
            shape = value
        elif value is None and path and not required and self._drops_null:
            return _REFUSED  # An optional key with nothing after it is as good as left out.
        elif isinstance(value, Mapping | list | tuple):
            return self._settle_container(value, path, report)
        elif not self._types and not _is_json(value):
            report(path, Fault("wrong-type", f"A file cannot hold {shown(value)}."))
            return _REFUSED
        else:
            value = int(value) if isinstance(value, float) and value.is_integer() else value
            shape = None
        if self._verdicts.get(shape) or self._passes(value, shape):
            return value
        self._explain(value, path, report)
        return _REFUSED

    def _settle_container(self, value: Any, path: KeyPath, report: Report) -> Any:
        is_list = isinstance(value, list | tuple)
        if len(path) > limits.NESTING:
            message = f"The nesting is deeper than the limit of {limits.NESTING}."
            report(path, Fault("limit", message))
        elif self._types and ("array" if is_list else "object") not in self._types:
            self._explain([] if is_list else {}, path, report)
        else:
            return (self._settle_list if is_list else self._settle_mapping)(value, path, report)
        return _REFUSED

    def _settle_list(self, value: Any, path: KeyPath, report: Report) -> Any:
        if not self._by_content and not self._passes([None] * len(value), ("list", len(value))):
            self._explain([None] * len(value), path, report)
            return _REFUSED
        settle = self._item_rule.settle
        items = [settle(item, (*path, at), report, True) for at, item in enumerate(value)]
        items = [None if item is _REFUSED else item for item in items]
        if self._by_content:
            self._explain(items, path, report)
        return items

    def _settle_mapping(self, value: Any, path: KeyPath, report: Report) -> Any:
        if len(value) > self._most_keys:
            message = f"This has {len(value):,} keys; the limit is {self._most_keys:,}."
            report(path, Fault("limit", message))
            return _REFUSED
        settled = {}
        excused = set()  # keys whose absence has been explained already
        for key, given in value.items():
            rule = self._keys.get(key) or self._rule_by_pattern(key)
            if rule is None:
                if self._others is False or not isinstance(key, str):
                    fault, meant = unknown_key(key, given, self._keys)
                    report((*path, key if isinstance(key, str) else shown(key)), fault)
                    excused.add(meant)
                    continue
                rule = self._other_rule
            part = rule.settle(given, (*path, key), report, key in self._required)
            if part is not _REFUSED:
                settled[key] = part
            elif key in self._required or given not in (None, "", "~", "null"):
                excused.add(key)
        shape: Hashable = None
        if not self._by_content:
            shape = (tuple(settled), repr([settled.get(key) for key in self._deciding_keys]))
        if not self._passes(settled, shape):
            self._explain(settled, path, report, excused)
        return settled

    def _rule_by_pattern(self, key: object) -> _Rule | None:
        found = (rule for pattern, rule in self._patterns if pattern.search(str(key)))
        return next(found, None)

    def _passes(self, value: Any, shape: Hashable) -> bool:
        verdict = self._verdicts.get(shape)
        if verdict is None:
            try:
                verdict = self._validator.is_valid(value)
            except ValueError:  # a number with too many digits for jsonschema to quote
                return False
            if shape is not None and len(self._verdicts) < _REMEMBERED:
                self._verdicts[shape] = verdict
        return verdict

    def _explain(
        self, value: Any, path: KeyPath, report: Report, excused: Any = frozenset()
    ) -> None:
        if isinstance(value, int) and abs(value) >= 10**limits.DIGITS:
            report(path, Fault("limit", f"A number has a limit of {limits.DIGITS} digits."))
            return
        said = set()
        for error in self._validator.iter_errors(value):
            for where, fault in explain(error, (*path, *error.absolute_path), excused):
                if where not in said:  # one fault for one value is enough
                    said.add(where)
                    report(where, fault)
