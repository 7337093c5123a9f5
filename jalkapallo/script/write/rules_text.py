"""A script in the words that a card prints."""

from __future__ import annotations

from collections.abc import Mapping

from jalkapallo.script import declaring, tree
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.branch import Either, May, Pay
from jalkapallo.script.write.layout import Layout
from jalkapallo.script.write.pruning import as_told


def rules_text(
    script: tree.Script, kind: str, lang: str, glossary: Glossary, labels: Mapping[str, str]
) -> str:
    """The text of a card of that kind, in `en` or `fi`. A tag with no label reads as itself."""
    return (
        _layout(kind, lang, glossary, labels).card(as_told(script, kind, glossary))
        if script.sentences
        else ""
    )


def offer(
    number: int,
    script: tree.Script,
    kind: str,
    lang: str,
    glossary: Glossary,
    labels: Mapping[str, str],
) -> tuple[str, ...]:
    """The words of an offer, or of each option of a choice. Those of triggers are counted last."""
    sentences = sorted(script.sentences, key=lambda sentence: not isinstance(sentence, tree.Do))
    step = [n for each in sentences for n in tree.walk(each) if isinstance(n, May | Pay | Either)][
        number
    ]
    layout = _layout(kind, lang, glossary, labels)
    told = as_told(script, kind, glossary, by_turns=False)
    layout.card(told)
    alike = (n for n in tree.walk(told) if _mark(n) == _mark(step))
    return next(layout.offers[id(node)] for node in alike if id(node) in layout.offers)


def _mark(node: tree.Node) -> object:
    """What telling a step does not change."""
    return type(node), node.span, getattr(node, "who", None)


def _layout(kind: str, lang: str, glossary: Glossary, labels: Mapping[str, str]) -> Layout:
    declaring.load("steps")
    return Layout((Finnish if lang == "fi" else English)(Known(kind), glossary, labels))
