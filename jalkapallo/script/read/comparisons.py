"""Phrases that test a card against another card, or against a number that is not written out."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads
from jalkapallo.script.grammar.scene import Scene

example(
    "Picking and moving cards",
    "Remove an opposing player with less attack than this player.",
    "Poista vastustajan pelaaja, jolla on vähemmän hyökkäyspisteitä kuin tällä pelaajalla.",
    kind="player",
)

_AS_MUCH: dict[tree.Comparison, tuple[str, str]] = {
    "<": ("less|fewer | [a] lower|smaller", "vähemmän | pienempi*|matalampi*|huonompi*"),
    ">": ("more | [a] higher|greater|bigger", "enemmän | suurempi*|korkeampi*|isompi*|parempi*"),
    "=": ("the same | as much|many | equal", "yhtä paljon|monta|suuri | sama* | saman verran"),
    "<=": ("no more|higher | at most as much|many", "enintään|korkeintaan yhtä paljon|monta|suuri"),
    ">=": ("no less|lower | at least as much|many", "vähintään yhtä paljon|monta|suuri"),
    "!=": ("[a] different", "eri [määrä]"),
}
for _sign, (_en, _fi) in _AS_MUCH.items():
    means("as_much", _sign, _en, _fi)


@reads(
    "test",
    en="""
    <sign=as_much> <value> than|as|from <number>
    [a|an] <value> [of | that is] <sign> <number>
    """,
    fi="<sign=as_much> <value> kuin <number> | <sign> <number=letter> <value>",
)
@reads("own_test", en="<value> is|are <sign> <number>", fi="<value:nom> on|ovat <sign> <number>")
def _against_a_number(
    scene: Scene, value: tree.Value, sign: tree.Comparison, number: Said
) -> tree.Test:
    outer, scene.own = scene.own, "each"
    limit = scene.read(number)
    scene.own = outer
    if isinstance(limit, tree.Whole):
        return tree.ValueTest(value, sign, limit.number, span=limit.span)
    # Nobody writes "attack 3 plus 2" for 5: the "plus" is that of a sum around these cards.
    terms = limit.terms if isinstance(limit, tree.Sum) else ()
    scene.strain += bool(terms) and all(isinstance(term, tree.Whole) for term in terms)
    return tree.CompareTest(value, sign, limit)


@reads("test", en="[a|an] <value> [of] <number=letter> [<sign=or_so>]")
def _against_a_letter(
    scene: Scene, value: tree.Value, number: Said, sign: tree.Comparison = "="
) -> tree.Test:
    return _against_a_number(scene, value, sign, number)


@reads(
    "test",
    en="<sign=as_much> <value> than|as|from <card> [has|does | 's]",
    fi="<sign=as_much> <value> kuin <card:ade> [on]",
)
@reads("test", en="[a|an] <value> <sign> (<card> 's | that of <card>)")
@reads(
    "own_test",
    en="<value> is|are <sign> (<card> 's | that of <card>)",
    fi="<value:nom> on|ovat <sign> (<card:ade> | <card:gen>)",
)
def _against_a_card(
    value: tree.Value, sign: tree.Comparison, card: tree.This | tree.It
) -> tree.Test:
    return tree.CompareTest(value, sign, tree.ValueOf(value, card))


@reads(
    "test",
    en="<sign=as_much> <value> than|as <other=value>",
    fi="<sign=as_much> <value:par> kuin <other=value:par>",
)
@reads("own_test", fi="<value:nom> on|ovat <sign> <other=value:nom>")
def _against_its_own(value: tree.Value, sign: tree.Comparison, other: tree.Value) -> tree.Test:
    return tree.CompareTest(value, sign, tree.ValueOf(other, tree.Own()))


@reads("fact", en="<card> has <test>", fi="<card:ade> on <test>")
def _it_passes(card: tree.This | tree.It, test: tree.Test) -> tree.Condition | None:
    if isinstance(card, tree.It) and isinstance(test, tree.SameName):
        return tree.Is(card, "card", (test,))
    if not isinstance(test, tree.CompareTest):
        return None
    limit = tree.rebuilt(test.number, lambda node: card if node == tree.Own() else node)
    is_nested = any(isinstance(node, tree.CompareTest) for node in tree.walk(limit))
    return (
        None if is_nested else tree.Compare(tree.ValueOf(test.value, card), test.comparison, limit)
    )


@reads("test", en="the same name as <card>", fi="sama nimi kuin <card:ade>")
@reads("own_test", fi="nimi on sama kuin <card:ade>|<card:gen>")
def _same_name(card: tree.This | tree.It) -> tree.Test:
    return tree.SameName(card)


@reads("test", en="the same (name | <value>)", fi="sama (nimi | <value:nom.sg>)")
def _same_as_it(scene: Scene, value: tree.Value | None = None) -> tree.Test:
    scene.require(scene.known.it and scene.known.it.is_clear)
    it = tree.It(span=scene.span)
    return _against_a_card(value, "=", it) if value else tree.SameName(it)
