"""jsonschema's errors, in words that a designer can act on."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from jsonschema import ValidationError

from jalkapallo import limits
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.ids import make_id
from jalkapallo.words import did_you_mean, nearest

LIKE_A_DATE = (
    "looks like a date, {}; the spreadsheet may have converted it. "
    "Format the cell as text and type it again."
)
_TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys and values",
    "null": "null",
}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|tammi|helmi|maalis|huhti|touko|kesä"
_MONTH += "|heinä|elo|syys|loka|marras|joulu)[a-zä]*"
_DATE = re.compile(
    rf"(?i)\d{{1,4}}([-./])\d\d?\1(\d{{1,4}})?([ T].*)?"
    rf"|\d\d?[-./ ]+{_MONTH}\b.*|{_MONTH}[-./ ]+\d.*"
)


class Fault(NamedTuple):
    code: str
    message: str
    on_key: bool = False  # whether the caret goes under the key, not its value


def unknown_key(key: object, value: object, known: Collection[str]) -> tuple[Fault, str | None]:
    """The fault, and the key that was probably meant."""
    usable = [each for each in known if not each.startswith("$")]
    meant = nearest(key, usable) if isinstance(key, str) else None
    if isinstance(key, str) and re.fullmatch("(name|text|flavour)_(en|fi)", key):
        meant = key[:-3]
        advice = f"That is a sheet's column; here, write {meant}: {{{key[-2:]}: ...}}."
    elif meant:
        advice = f'Did you mean "{meant}"?'
    elif value == "":
        advice = "If it belongs to the text before it, put that text in quotes: a comma ends it."
    else:
        advice = f"The keys are {_listed(usable, 'and')}."
    return Fault("unknown-key", f"{shown(key)} is not a key here. {advice}", on_key=True), meant


def explain(
    error: ValidationError, path: KeyPath, excused: Collection[str]
) -> Iterator[tuple[KeyPath, Fault]]:
    """What `error` means. Keys in `excused` are not reported as missing."""
    if error.validator == "required":
        wanted: Any = error.validator_value
        given: Any = error.instance
        for key in wanted:
            if key not in given and key not in excused:
                yield (*path, key), Fault("missing-key", f'"{key}" is missing.')
    elif not (error.validator == "minProperties" and excused):
        yield path, _fault(error, _subject(path))


def _fault(error: ValidationError, subject: str) -> Fault:
    value: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    match error.validator:
        case "type":
            return _wrong_type(subject, value, [wanted] if isinstance(wanted, str) else wanted)
        case "minimum" | "maximum":
            side = "below" if error.validator == "minimum" else "above"
            message = f"{subject} is {value}, which is {side} the limit of {wanted:,}."
            if "minimum" in schema and "maximum" in schema:
                message += f" It must be from {schema['minimum']:,} to {schema['maximum']:,}."
            return Fault("out-of-range", message)
        case "enum" | "const":
            options = [str(each) for each in (wanted if error.validator == "enum" else [wanted])]
            advice = did_you_mean(value, options) if isinstance(value, str) else ""
            message = f"{subject} must be {_listed(options, 'or')}, not {shown(value)}.{advice}"
            return Fault("bad-value", message)
        case "pattern" if "[a-z0-9-]" in wanted:
            advice = f' Did you mean "{make_id(value)}"?' if make_id(value) else ""
            return Fault(
                "bad-id", f"{shown(value)} is not an id: use a-z, 0-9 and hyphens.{advice}"
            )
        case "pattern" if schema.get("format") == "date":
            message = f"{subject} must be a date written as 2027-01-15, not {shown(value)}."
            return Fault("bad-value", message)
        case "maxLength" | "maxItems" | "maxProperties":
            unit = "characters" if error.validator == "maxLength" else "entries"
            return Fault("limit", f"{subject} has {len(value):,} {unit}; the limit is {wanted:,}.")
        case "minLength" | "minItems" | "minProperties" if not value:
            return Fault("bad-value", f"{subject} must not be empty.")
        case "not":
            reason = schema.get("description", f"{subject} does not belong here.")
            return Fault("misplaced-key", reason, on_key=True)
    hint = schema.get("description", "")
    return Fault("bad-value", f"{subject} cannot be {shown(value)}. {hint}".rstrip())


def _wrong_type(subject: str, value: object, types: Sequence[str]) -> Fault:
    message = f"{subject} must be {_listed([_TYPES[each] for each in types], 'or')}"
    if isinstance(value, str) and "integer" in types:
        if _DATE.fullmatch(value[:100]):
            return Fault("looks-like-a-date", f"{subject} {LIKE_A_DATE.format(shown(value))}")
        if re.fullmatch("[-+]?[0-9]+", value):
            if len(value) > limits.DIGITS:
                return Fault(
                    "limit", f"{subject} is longer than the limit of {limits.DIGITS} digits."
                )
            return Fault("wrong-type", f"{message}, not text. Take away the quotes.")
    advice = ""
    if isinstance(value, str) and "array" in types:
        advice = " Put it in [square brackets]."
    elif isinstance(value, list | dict) and "string" in types:
        advice = " If it is text, put it in quotes."
    return Fault("wrong-type", f"{message}, not {shown(value)}.{advice}")


def _subject(path: KeyPath) -> str:
    keys = [step[:40] for step in path if isinstance(step, str)]
    if not keys:
        return "The file"
    name = " ".join(keys[-2:]) if keys[-1] in ("en", "fi") else keys[-1]
    return f"Each of {name}" if isinstance(path[-1], int) else name


def _listed(words: Sequence[str], joint: str) -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
