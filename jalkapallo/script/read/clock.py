"""Phrases that ask which half or turn it is."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.sums import negated


@reads(
    "half",
    en="[the] <ordinal> half [of the match|game]",
    fi="<ordinal~> (puoliaika:$.sg | jakso:$.sg)",
)
def _half(ordinal: tree.Whole) -> tree.Condition:
    return tree.Compare(tree.Clock("half"), "=", ordinal)


@reads(
    "turn",
    en="""
    [your|the|their|its | the attacker 's] <ordinal> turn [of the|this|an attack] [<sign=or_so>]
    turn <ordinal=integer> [<sign=or_so>]
    """,
    fi="""
    [hyökkäyksen|hyökkäysvaiheen | hyökkäävän joukkueen] <ordinal~> (vuoro:$.sg | vuoro:$.sg.si)
      [<sign=or_so>]
    vuoro:$.sg <ordinal=integer>
    """,
)
def _turn(ordinal: tree.Whole, sign: tree.Comparison = "=") -> tree.Condition:
    return tree.Compare(tree.Clock("turn"), sign, ordinal)


same("time", en="<half> | <turn>", fi="<half~> | <turn~>")
same(
    "fact",
    en="(it is | this is | you are in|on | the match|game is in | the attacker is on) <time>",
    fi="""
    [meneillään|menossa|käynnissä|nyt] on [meneillään|menossa|käynnissä] <time:nom>
    <time:nom> on meneillään|menossa|käynnissä | pelataan <time:par> | ollaan <time:ade>
    hyökkäävällä joukkueella on menossa <time:nom>
    """,
)
same("adverbial", en="(in|during|on) <time>", fi="<time:ade> | <time:gen> aikana")
same("heading", en="<time> | <adverbial>", fi="<time:nom> | <adverbial>")


@reads("fact", en="it is not <time>", fi="ei ole <time:nom>")
def _not_then(time: tree.Condition) -> tree.Condition:
    return negated(time)


def _from_then(sign: tree.Comparison, en: str, fi: str) -> None:
    @reads("adverbial", en, fi)
    def _since(time: tree.Compare) -> tree.Condition | None:
        return tree.changed(time, comparison=sign) if time.comparison == "=" else None


_from_then(
    ">=",
    "(from | starting on|in|from) <time> [on|onward|onwards]",
    "<time:ela> alkaen|lähtien | vasta|aikaisintaan <time:ade>",
)
_from_then("<=", "(up to | no later than) <time>", "viimeistään <time:ade>")
_from_then(">", "after <time>", "<time:gen> jälkeen")
_from_then("<", "before <time>", "ennen <time:par>")
