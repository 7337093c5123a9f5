"""Phrases for the teams, and for what is theirs."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene, Shares
from jalkapallo.script.grammar.settling import card_of
from jalkapallo.script.teams import BOTH, BY_ROLE, SIDE_OF, TEAM_OF

_WHO_ARE_THEY = fault(
    "unclear-team",
    'No team has been named that this could mean. Write "you" or "your opponent".',
    'Tämä ei viittaa kumpaankaan joukkueeseen. Kirjoita "sinä" tai "vastustaja".',
)
_WHICH_OF_THEM = fault(
    "unclear-team",
    "This could be either team. Write a sentence for you, and another for your opponent.",
    "Tämä voi olla kumpi tahansa joukkue. Kirjoita yksi lause itsellesi ja toinen vastustajalle.",
)

means(
    "team",
    "you",
    en="you | your [own] team|side",
    fi="sinä~ | [sinun] [oma~] joukkue:$.sg.si | oma~ joukkue:$.sg",
)
same("team", en="<opponent> | <they> | <by_role>", fi="<opponent~> | <they~> | <by_role~>")


@reads(
    "opponent",
    en="""
    [your|the|an|target|that|each] opponent|enemy|opp | [your] opponents | the opposition
    [the|your|an] (opposing|enemy|rival|opponent) team|side | (your|an|each) other team|side
    """,
    fi="""
    vastustaja:$.sg | vastustaja:$.sg.si | vastapuoli:$.sg | kaveri:$.sg | vastapelaaja:$.sg
    vastajoukkue:$.sg | vihollinen:$.sg | vastustajajoukkue:$.sg | vastustajan joukkue:$.sg
    """,
)
def _opponent(scene: Scene) -> tree.Who:
    scene.names("opponent")
    return "opponent"


@reads("opponent", en="their opponent|enemy|opp")
def _their_opponent(scene: Scene) -> tree.Who:
    scene.require(scene.in_turn or scene.team_named or not scene.opponent_named, _WHICH_OF_THEM)
    return _the_other_team(scene)


@reads("opponent", en="[the] other team|side | the other player", fi="toinen:$.sg joukkue:$.sg")
def _the_other_team(scene: Scene) -> tree.Who:
    """After a team that may be either, it is not simply your opponent."""
    moment = scene.known.moment
    last = scene.team_named or (moment.who if moment and not scene.opponent_named else None)
    if scene.in_turn is None and last in ("attacker", "defender"):
        scene.names("defender" if last == "attacker" else "attacker")
        return scene.fitting(scene.team_named)
    is_either = last in ("that", "anyone") or (scene.shares and scene.shares.test)
    scene.require(scene.in_turn or not is_either, _WHICH_OF_THEM)
    return _opponent(scene)


def _by_role(team: tree.Who, en: str, fi: str) -> None:
    @reads("by_role", en, fi)
    def _named(scene: Scene) -> tree.Who:
        scene.names(team)
        return team


_by_role("attacker", "[the] attacking team|side", "hyökkäävä:$.sg joukkue:$.sg|puoli:$.sg")
_by_role("defender", "[the] defending team|side", "puolustava:$.sg joukkue:$.sg|puoli:$.sg")


@reads("by_role", en="the attacker")
def _the_attacker(scene: Scene) -> tree.Who:
    scene.may_be_cards |= bool(scene.known.it and scene.known.it.kind == "player")
    scene.names("attacker")
    return "attacker"


@reads("by_role", en="the defender")
def _the_defender(scene: Scene) -> tree.Who:
    """Unless a card with that tag has just been named."""
    scene.require(scene.known.it is None or scene.known.it.kind not in ("player", "card"))
    scene.names("defender")
    return "defender"


@reads("by_role", en="that team|side", fi="(se:$.sg | kyseinen:$.sg | tuo~) joukkue:$.sg")
def _that_team(scene: Scene) -> tree.Who:
    """The one whose moment it is or, with no moment, the one that was named last."""
    team = _of_the_moment(scene)
    if team is None or scene.in_turn or (team == "you" and scene.opponent_named):
        return _they(scene)
    return team


@reads("by_role", en="the scoring team|side", fi="maalin (tehnyt|tekevä) joukkue")
def _the_scorer(scene: Scene) -> tree.Who:
    scene.require(scene.known.moment and scene.known.moment.name == "scores")
    team = scene.fitting(_of_the_moment(scene))
    if team != "you":
        scene.names(team)
    return team


def _of_the_moment(scene: Scene) -> tree.Who | None:
    teams = {when.moment.who if when.moment else "anyone" for when in scene.whens}
    if len(teams) != 1:
        return "that" if teams else None
    team = teams.pop()
    return "that" if team == "anyone" else team


@reads("they", en="they | them | he | him | she", fi="hän~")
def _they(scene: Scene) -> tree.Who:
    if scene.in_turn:
        scene.leant = True
        return scene.in_turn
    if scene.shares:  # which are no one team, so only the moment's can be meant
        scene.strain += 9
        scene.require(scene.known.moment and not scene.either_acts, _WHICH_OF_THEM)
    them = scene.known.them
    scene.may_be_cards |= bool(scene.there and scene.there[0].zone == "formation")
    scene.strain += bool(them and them.near)  # rather, they are the cards that were just picked
    if scene.team_named or scene.opponent_named:
        return scene.team_named or "opponent"
    team = _of_the_moment(scene) if scene.known.moment else None
    scene.require(team in BY_ROLE, _WHO_ARE_THEY)
    return scene.fitting(team)


@reads("they", en="they | them")
def _the_others(scene: Scene) -> tree.Who:
    """Before any team or cards are named, there is nobody else to mean."""
    named = scene.opponent_named or scene.team_named or scene.cards_named or scene.known.moment
    scene.require(not (named or scene.shares or scene.in_turn), _WHO_ARE_THEY)
    return _opponent(scene)


@reads("they", en="that player")
def _that_opponent(scene: Scene) -> tree.Who:
    """As other games call a team, where no player card can be meant."""
    it = scene.known.it
    scene.require(scene.opponent_named and (it is None or it.kind in ("event", "referee")))
    return _they(scene)


@reads("they", en="it", fi="se:$.sg")
def _it(scene: Scene) -> tree.Who:
    """As in "Each team draws a card for each goal it has", where no card has been named."""
    scene.require(scene.in_turn or (scene.known.it is None and scene.team_named))
    scene.strain += bool(scene.known.it or (scene.stays and scene.this_is_near))  # rather, a card
    scene.may_be_cards |= scene.known.it is not None
    return _they(scene)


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


means("role_noun", "attacker", fi="hyökkääjä")
means("role_noun", "defender", fi="puolustaja")


@reads("teams", fi="<team=role_noun>")
def _by_its_noun(scene: Scene, team: tree.Who) -> tuple[tree.Who, ...]:
    """The words are tags too, and are teams only where no card can be meant."""
    scene.require(not (scene.known.it or scene.cards_named or scene.in_turn))
    scene.strain, scene.may_be_cards = scene.strain + 3, True
    scene.names(team)
    return (team,)


@reads("teams", en="<team>", fi="<team~>")
def _one_team(team: tree.Who) -> tuple[tree.Who, ...]:
    return (team,)


@reads(
    "teams",
    en="""
    each team|side | both teams|sides
    [both] you and your|the opponent [each|both]
    """,
    fi="""
    (kumpikin~|molempi:$.pl|jokainen:$.sg|kukin~) joukkue~ | sinä~ ja vastustaja:$.sg
    """,
)
def _both(scene: Scene) -> tuple[tree.Who, ...]:
    scene.require(scene.in_turn is None)
    scene.shares = Shares()
    return BOTH


@reads(
    "teams",
    en="each player | both [players] | everyone | everybody",
    fi="(kumpikin~|molempi:$.pl|jokainen:$.sg|kukin~) [pelaaja~]",
)
def _both_if_teams(scene: Scene) -> tuple[tree.Who, ...]:
    scene.may_be_cards = True
    return _both(scene)


@reads("team", en="a team|side", fi="joukkue:$.sg")
@reads(
    "whoever",
    en="whoever | (each|any|a|every) (team|side|player) (that|who|which)",
    fi="[[se|kumpikin|jokainen] joukkue , | se , | jokainen ,] joka",
)
def _whichever_is_in_turn(scene: Scene) -> tree.Who:
    scene.require(scene.in_turn)
    return _they(scene)


@reads("doer", en="you", fi="sinulla")
@reads("doers", en="your", fi="kädessäsi")
def _you_again(scene: Scene) -> None:
    """A pronoun that can only repeat who acts."""
    scene.require(scene.actor == "you" or scene.in_turn)


@reads("doer", en="they|it", fi="hänellä|sillä|heillä")
@reads("doers", en="their|its", fi="kädessään")
def _they_again(scene: Scene) -> None:
    scene.require(scene.actor != "you" or scene.in_turn)


means("owner", "your", en="your [own] | your team 's", fi="sinun | joukkueesi")
means("owner", "opposing", en="[the|an] opposing|enemy|rival")
describes("before", Mention(side="attacking"), en="attacking")
describes("before", Mention(side="defending"), en="defending")


@reads(
    "owner",
    en="(<team=opponent> | <team=by_role>) 's [own]",
    fi="<team=opponent:gen> | <team=they:gen> | <team=by_role:gen>",
)
def _theirs(team: tree.Who) -> tree.Side:
    return SIDE_OF[team]


@reads("owner", en="their|his|her [own] | his or her")
def _their(scene: Scene) -> tree.Side:
    return SIDE_OF[_they(scene)]


@reads("owner", fi="sen")
def _that_teams(scene: Scene) -> tree.Side:
    scene.require(scene.known.it is None and not scene.either_acts)
    return SIDE_OF[_they(scene)]


@reads("owner", en="its [own]")
def _its_own(scene: Scene) -> tree.Side:
    is_a_teams = scene.in_turn or (scene.opponent_acts and scene.actor in BY_ROLE)
    scene.require(scene.verb == "third" or is_a_teams)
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
    en="both teams 's | (either|any) team 's",
    fi="(molempien joukkueiden | (kumman tahansa | kummankaan) joukkueen)",
)
describes("whose", Mention(side="any", each_side=True), en="each team 's", fi="kummankin joukkueen")
