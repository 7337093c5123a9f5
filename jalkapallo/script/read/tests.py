"""Phrases that narrow cards down by their points, shirts and tags."""

from __future__ import annotations

from typing import TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.bounds import Bound

Tests: TypeAlias = tuple[tree.Test, ...]

_WHICH_TAG = fault(
    "ambiguous", "Several tags have this label.", "Useammalla tunnisteella on tämä nimi."
)

means(
    "stat",
    "attack",
    en="(attack|atk|att|offence|offense|★) [point*|power|value|strength|score] | star*",
    fi="hyökkäys~ | hyökkäyspiste~ | hyökkäysarvo~ | hyökkäysvoima~ | tähti~ | hyök | ★",
)
means(
    "stat",
    "defence",
    en="(defence|def|🛡) [point*|power|value|strength|score] | shield*",
    fi="puolustus~ | puolustuspiste~ | puolustusarvo~ | puolustusvoima~ | kilpi~ | puol | 🛡",
)
same("value", en="[current] <stat>", fi="<stat~>")
means(
    "value",
    "shirt",
    en="shirt [number | no | #] | jersey [number]",
    fi="paita~ | paitanumero~ | paidan numero~ | pelinumero~",
)


@reads("value", en="printed|base <stat>", fi="painettu~ <stat~>")
def _printed(stat: tree.Stat) -> str:
    return f"printed {stat}"


@reads(
    "test",
    en="[a|an] <value> [of | that is] <bound> | <bound=quantity> <value=printed_or_not>",
    fi="<bound=quantity> <value> | <value:nom> <bound> | <value:par.sg> <bound>",
)
@reads("own_test", en="<value> is|are <bound>", fi="<value:nom> [on|ovat] <bound>")
def _value_test(value: tree.Value, bound: Bound) -> tree.Test | None:
    found = [_compared(value, sign, limit) for sign, limit in bound.limits]
    tests = tuple(filter(None, found))
    if len(tests) < len(found) or len(tests) == 1:
        return found[0] if len(found) == 1 else None
    return tree.AnyOf(tests) if bound.sign == "=" else tree.AllOf(tests)


def _compared(value: tree.Value, sign: tree.Comparison, whole: tree.Number) -> tree.Test | None:
    if not isinstance(whole, tree.Whole):
        return None
    return tree.ValueTest(value, sign, whole.number, span=whole.span)


same("printed_or_not", en="<value>")


@reads("own_test", fi="<value:nom> ei ole <bound>")
@reads("lacked_test", fi="<bound=quantity> <value>")
def _value_is_not(value: tree.Value, bound: Bound) -> tree.Test | None:
    exact = bound.sign in (None, "=") and bound.last is None
    return _compared(value, "!=", bound.number) if exact else None


@reads("quoted", en="<#quote>", fi="<#quote>")
def _quoted(scene: Scene, quote: str) -> Mention:
    tag = scene.either(*scene.glossary.quoted(quote), why=_WHICH_TAG)
    return Mention(tags=(tree.TagTest(tag, span=scene.span),))


@reads(
    "tag_test",
    en="<one=tag_name> [or <more=tag_test>]",
    fi="<one=tag_name> [tai <more=tag_test>]",
)
def _has_tag(one: Mention, more: tree.Test | None = None) -> tree.Test:
    others = more.tests if isinstance(more, tree.AnyOf) else (more,) if more else ()
    return tree.AnyOf((*one.tags, *others)) if others else one.tags[0]


same("tag_name", en="<quoted> | <tag:sg>", fi="<quoted> | <tag:nom.sg>")
same("test", en="[the] tag <tag_test> | the|a|an <tag_test> tag", fi="tunniste <tag_test>")


@reads("lacked_test", en="[the] tag <test=tag_test> | the|a|an <test=tag_test> tag")
@reads("lacked_test", fi="tunnistetta <test=tag_test>")
def _lacks_tag(test: tree.Test) -> tree.Test | None:
    return tree.changed(test, present=False) if isinstance(test, tree.TagTest) else None


@reads(
    "with_tests",
    en="""
    (with | that|who has|have | having) <test> [<more=more_tests>]
    without <test=lacked_test> [<more=more_tests>] | whose <test=own_test> [<more=more_tests>]
    tagged <test=tag_test> [<more=more_tests>] | \\( <test> \\)
    """,
    fi="[,] <more=clause_tests> [,] | tunnisteella <test=tag_test> | \\( <test=own_test> \\)",
)
@reads(
    "more_tests",
    en="and <test> [<more=more_tests>] | and <more=with_tests>",
    fi="""
    ja <test> [<more=more_tests>] | ja <test=own_test> [<more=more_tests>] | ja <more=clause_tests>
    """,
)
@reads(
    "clause_tests",
    fi="""
    joka:ade [on] <test> [<more=more_tests>] | joka:ade ei ole <test=lacked_test>
      [<more=more_tests>]
    joka:gen <test=own_test> [<more=more_tests>]
    """,
)
def _all_tests(test: tree.Test | None = None, more: Tests = ()) -> Tests:
    first = test.tests if isinstance(test, tree.AllOf) else (test,) if test else ()
    return (*first, *more)


@reads("one_test", en="<test>", fi="<test> | <test=own_test>")
def _alone(test: tree.Test) -> Tests:
    return _all_tests(test)


@reads(
    "with_tests",
    en="with [either] <one=one_test> or [with] <two=one_test>",
    fi="""
    [,] (joka:ade on | joka:gen) <one=one_test> tai [joka:ade on | joka:gen] <two=one_test> [,]
    """,
)
@reads(
    "with_tests",
    en="either <one=with_tests> [,] or <two=with_tests>",
    fi=", joko <one=clause_tests> [,] tai <two=clause_tests> [,]",
)
@reads("more_tests", en="and either <one=with_tests> [,] or <two=with_tests>")
@reads("more_tests", fi="ja joko <one=clause_tests> [,] tai <two=clause_tests>")
def _either_tests(one: Tests, two: Tests) -> Tests | None:
    if any(isinstance(test, tree.RankTest) for test in (*one, *two)):
        return None
    options = [each[0] if len(each) == 1 else tree.AllOf(each) for each in (one, two)]
    flat = [o for each in options for o in (each.tests if isinstance(each, tree.AnyOf) else [each])]
    return (tree.AnyOf(tuple(flat)),)


@reads(
    "test", en="<number=integer> <value> <sign=or_so>", fi="<number=integer> <value> <sign=or_so>"
)
def _or_so(number: tree.Whole, value: tree.Value, sign: tree.Comparison) -> tree.Test | None:
    return _compared(value, sign, number)
