"""Phrases for whom a rule binds, and for the cards that it is about."""

from __future__ import annotations

from typing import TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import kind_of
from jalkapallo.script.known import TEAM_OF
from jalkapallo.script.prose.statements import Ruled

Such: TypeAlias = tuple[tree.Kind, tuple[tree.Test, ...]]


@reads("ruled", en="<teams>", fi="<teams~>")
def _ruled(teams: tuple[tree.Who, ...]) -> Ruled:
    return teams[0] if len(teams) == 1 and teams[0] != "each" else "anyone"


@reads("ruled_owner", en="<owner>", fi="<owner>")
def _owner(owner: tree.Side) -> Ruled:
    return TEAM_OF[owner]


same("ruled_owner", en="<ruled=both_teams> 's", fi="<ruled=both_teams:gen>")


@reads("both_teams", en="<ruled>", fi="<ruled~>")
def _both_teams(ruled: Ruled) -> Ruled | None:
    return ruled if ruled == "anyone" else None


means(
    "neither",
    "anyone",
    en="(neither|no) team|side | neither player | nobody | no one",
    fi="kumpikaan [joukkue|pelaaja] | kukaan",
)
same(
    "may_not",
    en="(can|may|must) not | (can|may) no longer | (is|are) (not | no longer) allowed to",
    fi="voi|saa [enää]",
)
same(
    "barred",
    en="<ruled> <may_not> | <ruled=neither> (can | may | is allowed to)",
    fi="<ruled=ruled_out> <may_not>",
)
same("ruled_out", fi="<ruled:nom> ei|eivät | <ruled=neither> ei")
means("ruled_out", "you", fi="[sinä] et")


@reads("barred", en="<may_not>")
@reads("ruled_out", fi="ei")
def _the_same_team(scene: Scene) -> Ruled:
    """As in "Your opponent discards a card and cannot play players this turn"."""
    scene.require(
        scene.joint and scene.verb in ("base", "third") and scene.subject not in ((), ("you",))
    )
    return _ruled(scene.subject)


def goes_on_about(scene: Scene, who: Ruled) -> None:
    """The next verb of the sentence may share the rule's subject."""
    if who in ("you", "anyone"):
        scene.subject, scene.verb = ("you",), ""
    else:
        scene.subject, scene.verb = (who,), "third"


describes(
    "such_cards",
    en="[any [more] | more | new | further] <noun:pl> | (a|an|any) <noun:sg>",
    fi="[enää] [uusia|lisää|mitään] <noun:par.pl> | [enää] yhtään <noun:par.sg>",
)


def such(scene: Scene, cards: Mention) -> Such:
    """Cards by what they are, wherever they are."""
    scene.require(Mention(kind=cards.kind, tags=cards.tags, tests=cards.tests) == _bare(cards))
    return kind_of(scene, cards), (*cards.tags, *cards.tests)


def _bare(cards: Mention) -> Mention:
    return cards.but(how=None, side=None, everyone=False, as_card=False)
