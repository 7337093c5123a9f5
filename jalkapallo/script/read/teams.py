"""Phrases for the teams, and for what is theirs."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of
from jalkapallo.script.known import SIDE_OF, TEAM_OF

_WHO_ARE_THEY = fault(
    "unclear-team",
    'No team has been named that this could mean. Write "you" or "your opponent".',
    'Tämä ei viittaa kumpaankaan joukkueeseen. Kirjoita "sinä" tai "vastustaja".',
)

means(
    "team",
    "you",
    en="you | your [own] team|side",
    fi="sinä~ | [sinun] [oma~] joukkue:$.sg.si | oma~ joukkue:$.sg",
)
same("team", en="<opponent> | <they>", fi="<opponent~> | <they~>")


@reads(
    "opponent",
    en="""
    [your|the|an|target|that|each|their] opponent|enemy|opp | [your] opponents
    [the|your|an] (other|opposing|enemy|rival|opponent) team|side | the other player
    """,
    fi="""
    vastustaja:$.sg | vastustaja:$.sg.si | vastapuoli:$.sg | kaveri:$.sg | vastapelaaja:$.sg
    vastajoukkue:$.sg | vastustajajoukkue:$.sg | (toinen:$.sg | vastustajan) joukkue:$.sg
    """,
)
def _opponent(scene: Scene) -> tree.Who:
    scene.opponent_named = True
    return "opponent"


@reads("they", en="they | them | he | him | she | that team", fi="hän~ | se:$.sg joukkue:$.sg")
def _they(scene: Scene) -> tree.Who:
    if len(scene.subject) > 1:
        return scene.actor
    scene.require(scene.opponent_named, _WHO_ARE_THEY)
    return "opponent"


@reads(
    "team",
    en="<card_owner> controller|owner|team",
    fi="<card_owner> (omistaja:$.sg | pelannut joukkue:$.sg)",
)
def _its_team(scene: Scene, card_owner: Mention) -> tree.Who:
    lies = scene.known.lies(card_of(scene, card_owner))
    it = scene.known.it
    side = it.among.side if it and it.among and card_owner.how != "this" else lies and lies.side
    scene.require(side in TEAM_OF, _WHO_ARE_THEY)
    scene.opponent_named |= side == "opposing"
    return TEAM_OF[str(side)]


@reads("teams", en="<team>", fi="<team~>")
def _one_team(team: tree.Who) -> tuple[tree.Who, ...]:
    return (team,)


means(
    "teams",
    ("you", "opponent"),
    en="""
    each team|player|side | both [teams|players|sides] | everyone | everybody
    [both] you and your|the opponent [each|both]
    """,
    fi="""
    (kumpikin~|molempi:$.pl|jokainen:$.sg|kukin~) [joukkue~|pelaaja~] | sinä~ ja vastustaja:$.sg
    """,
)

means("owner", "your", en="your [own] | your team 's", fi="sinun | joukkueesi")
means("owner", "opposing", en="[the|an] opposing|enemy|rival")


@reads("owner", en="<team=opponent> 's [own]", fi="<team=opponent:gen> | <team=they:gen>")
def _theirs(team: tree.Who) -> tree.Side:
    return SIDE_OF[team]


@reads("owner", en="their|his|her [own] | his or her | that team 's")
def _their(scene: Scene) -> tree.Side:
    return SIDE_OF[_they(scene)]


@reads("owner", fi="sen")
def _that_teams(scene: Scene) -> tree.Side:
    scene.require(scene.known.it is None and scene.opponent_named)
    return "opposing"


@reads("owner", en="its [own]")
def _its_own(scene: Scene) -> tree.Side:
    scene.require(scene.verb == "third")
    return SIDE_OF[scene.actor]


@reads("whose", en="<owner>", fi="<owner>")
def _whose(owner: tree.Side) -> Mention:
    return Mention(side=owner)


describes("whose", Mention(side="own"), fi="oma~")
describes("whose", fi="<whose=owned> oma~")
reads("owned", fi="<owner>")(_whose)
describes(
    "whose",
    Mention(side="any"),
    en="both teams 's | (each|either|any) team 's",
    fi="(molempien joukkueiden | (kummankin | kumman tahansa | kummankaan) joukkueen)",
)
