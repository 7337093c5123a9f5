"""YAML and JSON text to an outline."""

import functools
import json
import re
from typing import Any

import yaml

from jalkapallo import limits
from jalkapallo.catalog.formats.outline import (
    Outline,
    Remark,
    Unreadable,
    too_deep,
    too_many_values,
)
from jalkapallo.catalog.formats.values import Bare, shown

_Parser: Any = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_STANDARD = "tag:yaml.org,2002:"
_TAGS = {"!", *(_STANDARD + name for name in ("str", "int", "bool", "null", "seq", "map"))}
_NOT_YAML = re.compile("[^\t\n -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_COMMENT = re.compile("#.*")
_TIGHT_COMMENT = re.compile(r" #[^\s#]")
_PROSE_KEYS = ("name", "text", "flavour", "notes", "art", "en", "fi")
_ADVICE = {
    "mapping values": ' Check the indentation, and put text that has ": " in quotes.',
    "start any token": " Indent with spaces, not tabs; text that starts with a sign needs quotes.",
    "tab character": " Indent with spaces, not tabs.",
    "expected key": " Check the indentation and the quotes.",
    "expected '-'": " Check the indentation.",
    "unknown escape": " A backslash needs single quotes around the text.",
}
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:"]+')
_JSON_WORDS = {"true": True, "false": False, "null": None}


def outline_yaml(text: str) -> Outline:
    """Reads the parser's events, because libyaml's composer overflows its stack on deep nesting."""
    _refuse_crowded(text)
    if odd := _NOT_YAML.search(text):
        message = f"YAML cannot hold the character U+{ord(odd[0]):04X} as it is. Delete it."
        raise Unreadable("syntax", message, odd.start())
    outline = Outline()
    try:
        _read_events(text, outline)
    except yaml.MarkedYAMLError as error:
        raise _in_words(error, text) from None
    except (yaml.YAMLError, ValueError) as error:
        raise Unreadable("syntax", f"This is not valid YAML: {error}.", 0) from None
    return outline


def comments_in(text: str) -> list[int]:
    """Where the comments of sound YAML start: at each `#` that is in no value."""
    text += "\n"
    starts, after = [], 0
    for event in iter(_Parser(text).get_event, None):
        if type(event) in (yaml.ScalarEvent, yaml.StreamEndEvent):
            start = event.start_mark.index
            if getattr(event, "style", None) in ("|", ">"):  # its first line is not its value
                start = text.index("\n", start)
            starts += [found.start() for found in _COMMENT.finditer(text, after, start)]
            after = event.end_mark.index
    return [at for at in starts if not text.startswith("# yaml-language-server", at)]


def _refuse_crowded(text: str) -> None:
    """Counting is instant, where reading up to the limit would take seconds."""
    if max(map(text.count, (",", "- ", ": "))) > limits.VALUES:
        raise too_many_values(0)


def _read_events(text: str, outline: Outline) -> None:
    comments = {found.start() for found in _TIGHT_COMMENT.finditer(text)}
    add = outline.add
    bare = functools.lru_cache(maxsize=1024)(Bare)  # most words are repeats, and can be shared
    for event in iter(_Parser(text).get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            start, end = event.start_mark.index, event.end_mark.index
            value = event.value
            if not (_is_text(event) if event.tag else event.style):
                value = bare(value)
                if end in comments:
                    _remark_on_comment(outline, end)
            add(value, start, end, event.anchor)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if event.tag:
                _is_text(event)
            content: Any = {} if kind is yaml.MappingStartEvent else []
            outline.open(content, event.start_mark.index, event.anchor)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            outline.close(event.end_mark.index, merge=True)
        elif kind is yaml.AliasEvent:
            outline.alias(event.anchor, event.start_mark.index, event.end_mark.index)


def _is_text(event: Any) -> bool:
    if event.tag not in _TAGS:
        tag = shown(event.tag.replace(_STANDARD, "!!"))
        message = f"The YAML tag {tag} is not read. Text that starts with ! needs quotes."
        raise Unreadable("unsupported", message, event.start_mark.index)
    return event.tag in ("!", _STANDARD + "str")


def _remark_on_comment(outline: Outline, end: int) -> None:
    path = outline.path()
    if path and path[-1] in _PROSE_KEYS and len(outline.remarks) < limits.PROBLEMS:
        message = (
            'The text ends here, because "#" starts a comment. '
            'Put the text in quotes, or a space after the "#".'
        )
        outline.remarks.append(Remark("cut-by-comment", message, path, (end + 1, end + 2)))


def _in_words(error: yaml.MarkedYAMLError, text: str) -> Unreadable:
    cause, context, mark = error.problem or "", error.context or "", error.problem_mark
    if mark and "nesting depth" in cause:  # libyaml looks ahead, and has a limit of its own
        return too_deep(mark.index)
    advice = next((advice for sign, advice in _ADVICE.items() if sign in cause), "")
    if "quoted scalar" in context and "unexpected" in cause:
        cause, mark = "this quote is never closed", error.context_mark
    elif "simple key" in context:
        cause, mark = 'this line needs ": " after its key', error.context_mark
    elif "flow" in context and error.context_mark:
        advice = f" Check the brackets that open on line {error.context_mark.line + 1}."
    at = mark.index if mark else 0
    # The fault may be found only on the line after the one that has the wrong space.
    if (space := text.rfind(":\xa0", max(0, at - 200), at + 200)) >= 0:
        cause, advice, at = "this is a no-break space", " Type an ordinary one.", space + 1
    return Unreadable("syntax", f"This is not valid YAML: {cause}.{advice}", at)


def outline_json(text: str) -> Outline:
    """The standard library judges the syntax. It gives no places, so the tokens are read again."""
    _refuse_crowded(text)
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        message = f"This is not valid JSON: {cause[0].lower()}{cause[1:]}."
        if text.startswith(("//", "/*", "#"), error.pos):
            message += " JSON has no comments."
        elif text.startswith(("]", "}"), error.pos) and text[: error.pos].rstrip().endswith(","):
            message += " Delete the comma before this."
        raise Unreadable("syntax", message, error.pos) from None
    except RecursionError:
        pass  # The outline stops at the limit, and says where.
    outline = Outline()
    for found in _JSON_TOKEN.finditer(text):
        token, (start, end) = found[0], found.span()
        if token[0] == '"':
            outline.add(json.loads(token) if "\\" in token else token[1:-1], start, end)
        elif token in "[{":
            outline.open([] if token == "[" else {}, start)
        elif token in "]}":
            outline.close(end)
        else:
            outline.add(_JSON_WORDS.get(token, Bare(token)), start, end)
    return outline
