"""Phrases for what a card is: its name, and whether `it` is of some kind."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of, kind_of
from jalkapallo.words import nearest

example(
    "Picking and moving cards",
    "Put a card named Poacher from your discard pile into your hand.",
    "Ota poistopinosta käteesi kortti, jonka nimi on Maalivaras.",
)

_NO_SUCH_CARD = fault(
    "unknown-card", 'No card is named "{name}".', 'Minkään kortin nimi ei ole "{name}".'
)
_MISSPELT = fault(
    "unknown-card",
    'No card is named "{name}". Did you mean "{near}"?',
    'Minkään kortin nimi ei ole "{name}". Tarkoititko "{near}"?',
)
_WHICH_NAME = fault(
    "ambiguous", "Several cards have this name.", "Useammalla kortilla on tämä nimi."
)

same("name", en="<#name>", fi="<#name>")


@reads("name", en="<#quote>", fi="<#quote>")
def _quoted_name(scene: Scene, quote: str) -> str:
    names = scene.glossary.names
    keys = names.quoted(quote, scene.lang)
    if not keys:
        near = nearest(quote, [getattr(name, scene.lang) for name in names.by_key.values()])
        scene.refuse(_MISSPELT if near else _NO_SUCH_CARD, name=quote, near=near)
    return scene.either(*keys, why=_WHICH_NAME)


@reads("after", en="(named | called | with the name) <name>")
@reads("after", fi="nimeltä|nimeltään <name> | , joka:gen nimi on <name> [,]")
@reads("before", fi="<name> niminen~")
def _named(name: str) -> Mention:
    return Mention(tests=(tree.NameTest(name),))


@reads("own_test", fi="nimi on <name>")
@reads("test", en="the name <name>")
def _has_the_name(name: str) -> tree.Test:
    return tree.NameTest(name)


@reads("by_name", en="[a|an|the] <#name>", fi="<#name>")
def _by_its_name(scene: Scene, name: str) -> Mention:
    """Where nothing but a card can be meant. A tag or a kind with the same name comes first."""
    scene.strain += 1
    return _named(name).but(how="one", kind="card")


describes("such", en="(a|an) <noun:sg>", fi="<noun:nom.sg>")


@reads(
    "fact",
    en="<card=one_card> (is|was) [<denied=not>] (<such> | <such=named_so>)",
    fi="<card=one_card:nom> (on|oli | <denied=not> ole|ollut) <such>",
)
def _is_such(scene: Scene, card: Mention, such: Mention, denied: bool = False) -> tree.Condition:
    plain = such.but(kind=None, tags=(), tests=(), as_card=False)
    scene.require(plain == Mention() and not such.is_any_card)
    scene.require(not any(isinstance(test, tree.RankTest) for test in such.tests))
    scene.require(card_of(scene, card) == tree.It())
    tests = (*such.tags, *such.tests)
    return tree.Is(tree.It(span=scene.span), kind_of(scene, such), tests, not denied)


reads("named_so", en="named|called <name>")(_named)
