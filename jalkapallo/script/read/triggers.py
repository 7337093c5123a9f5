"""Phrases for sentences that act at a moment: as the card is played, or in answer to another."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.read.moments import Guarded, Moments
from jalkapallo.script.read.provisos import from_the_hand
from jalkapallo.script.sums import ALWAYS, all_of, negated

example(
    "When a card acts",
    "When you play this player, draw a card.",
    "Kun pelaat tämän pelaajan, nosta kortti.",
    "draw 1",
    kind="player",
)
example(
    "When a card acts",
    "Whenever you play a Forward, it gets +1 attack.",
    "Aina kun pelaat hyökkääjän, se saa +1 hyökkäyspisteen.",
    "when you play a player with tag forward, give it +1 attack",
    kind="player",
)
example(
    "When a card acts",
    "At the start of your turn, you may discard a card to draw a card.",
    "Vuorosi alussa voit poistaa kortin kädestäsi nostaaksesi kortin.",
    "when you start your turn, you may (discard 1; draw 1)",
    kind="player",
)
example(
    "Referee cards",
    "Play when your opponent plays a player with attack 4 or more. Counter that card.",
    "Pelaa, kun vastustaja pelaa pelaajan, jonka hyökkäys on vähintään 4. Estä se.",
    "when opponent plays a player with attack >= 4, cancel it",
    kind="referee",
)
example(
    "Referee cards",
    "Play when your opponent shoots. Your Keepers get +3 defence.",
    "Pelaa, kun vastustaja laukoo. Maalivahtisi saavat +3 puolustuspistettä.",
    "when opponent shoots, give your players with tag keeper +3 defence",
    kind="referee",
)
example(
    "Referee cards",
    "Play when your opponent gets a yellow card. They get a red card instead.",
    "Pelaa, kun vastustaja saa keltaisen kortin. Hän saa sen sijaan punaisen kortin.",
    "when opponent gets yellow, cancel; opponent gets red",
    kind="referee",
)
example(
    "Referee cards",
    "Play at any time. Both teams draw a card.",
    "Pelaa milloin tahansa. Kumpikin joukkue nostaa kortin.",
    "any time, you draw 1; opponent draws 1",
    kind="referee",
)

_WHICH_IS_PLAYED = fault(
    "unclear-it",
    'This could be when those cards are played. For that, write "Whenever you play a …".',
    'Tämä voi tarkoittaa niiden korttien pelaamista. Kirjoita silloin "Aina kun pelaat …".',
)
_ONLY_REFEREES = fault(
    "wrong-kind",
    "Only a referee card is played at a moment. Leave this out, or make it a referee card.",
    "Vain erotuomarikortti pelataan tietyllä hetkellä. Jätä tämä pois tai vaihda kortin laji.",
)
# As the card is played


same(
    "on_play",
    en="""
    (when|after|as|once) (played | fielded
      | you (play|field) <itself> [<from_hand>]
      [(into|to|in) <own_formation>])
    (when|after|as) you (put|bring|place) <itself> (on|onto|into|in) (the pitch|field|table
      | <own_formation>)
    (when|after|as) <itself> (is|am played|fielded | (enter*|join*) [<own_formation>
      | the pitch|field])
    (when|after|as) <itself> (come* on [the pitch] | (come* | is put) (into|onto) (<own_formation>
      | the pitch|field))
    after playing <itself> | (as soon as | when | once | after) you have played <itself>
    (on|upon) (play | reveal | summon | playing [<itself>] | entry | enter
      | entering [<own_formation>] | arrival)
    (when|after|as) you (bring (<itself> on | on <itself>) | put <itself> down | summon <itself>)
    battlecry | etb | enter* | arrival | play
    """,
    fi="""
    [kun|heti] pelattaessa | pelatessa | pelattuna | tulo | sisääntulo | saapuessa | kun pelataan
    tullessaan <own_formation:ill> | <own_formation:ill> tullessa|tullessaan
    <when> (pelaat|laitat|asetat|tuot) {<itself:obj> & [<own_formation:ill> | pöytään]
      & [<from_hand>]}
    <when> <itself:nom> (pelataan [<own_formation:ill>]
      | tulee|saapuu|liittyy|pääsee [mukaan] <own_formation:ill>|peliin)
    <when> olet pelannut <itself:obj>
    (pelattuasi|pelatessasi) <itself:obj> [<own_formation:ill>]
      | <itself:gen> tullessa <own_formation:ill>
    """,
)
means("pause", ",", en=", [then]", fi=", [niin]")
same("pause", en="<colon>", fi="<colon>")


@reads(
    "trigger",
    en="""
    <on_play> [<guard>] <pause> <passage> | if <guard=condition> <on_play> <pause> <passage>
    """,
    fi="<on_play> [<guard>] [<pause>] <passage>",
)
def _when_played(scene: Scene, passage: Said, guard: Said | None = None, pause: str = ",") -> None:
    scene.require(scene.kind != "referee")
    scene.open(opening=pause)
    scene.this_is_near = True
    if guard:
        if_so(scene, scene.read(guard), passage)
    else:
        scene.read(passage)


@reads("trigger", en="<passage=series> <on_play>", fi="<passage=series> [,] <on_play>")
def _as_it_is_played(scene: Scene, passage: Said, on_play: Said | bool) -> None:
    scene.read(on_play)
    _when_played(scene, passage)
    if on_play is True and not scene.verb and isinstance(scene.holders, tree.Group):
        scene.only_as_a_fix(_WHICH_IS_PLAYED)


# Moments

same(
    "any_time",
    en="[at] any time|point|moment | anytime | whenever you like|want|wish",
    fi="[ihan] (milloin tahansa|vain|vaan|haluat | koska tahansa|vain|haluat)",
)
same(
    "guard",
    en="""
    [,] [and|but] only (if|when|<while>) <condition> | (<while> | if | and) <condition>
      | <adverbials>
    , <while> <condition> | [,] [and|but] only <adverbials> | , (provided [that]) <condition>
    """,
    fi="""
    [,] [ja|mutta] vain [silloin] [,] (jos|kun) <condition> | [,] ja <condition>
      | , kun <condition> | <adverbials>
    [,] mutta vain <adverbials>
    """,
)
same("last_guard", en="<guard> | , if <condition>", fi="<guard> | , jos|mikäli <condition>")


@reads("guard", en="[,] unless <condition>")
def _unless(condition: tree.Condition) -> tree.Condition:
    return negated(condition)


def _open(scene: Scene, occasion: Moments | None, *guards: Said | None, opening: str = ",") -> None:
    whens = [_when(moment, scene) for moment in occasion or (None,)]
    scene.open(*whens, opening=opening)
    is_the_topic = scene.kind == "player" or (scene.stays and scene.this_is_near)
    scene.this_is_near = is_the_topic and scene.known.it is None
    scene.this_is_near |= any(moment.whose == "this" for moment in occasion or ())
    read = from_the_hand if scene.kind == "referee" else Scene.read
    if (guard := all_of(*(read(scene, each) for each in guards if each))) != ALWAYS:
        scene.whens = tuple(
            tree.changed(when, condition=all_of(when.condition or ALWAYS, guard))
            for when in scene.whens
        )


def _when(moment: tree.Moment | None, scene: Scene) -> tree.When:
    if isinstance(moment, Guarded):
        return tree.When(moment.plain, moment.guard, (), span=scene.span)
    return tree.When(moment, None, (), span=scene.span)


@reads(
    "sentence",
    en="""
    [or] (<play_this> | <play_only>) [:] [<early=adverbials> [,]] [only] (<occasion> | <any_time>)
      [<guard=last_guard>] [(: | — | ; | [,] and | [,] to) <passage>]
    <occasion> [<guard=last_guard>] , <play_this> [(: | and | to) <passage>]
    (<any_time> | <occasion>) [<guard=last_guard>]
    (reaction|response|interrupt|timing|trigger|play|when) (:|—)
      (<occasion> | <occasion=headed> | <any_time>)
      [<guard=last_guard>] [<pause> <passage>]
    <play_this> if <occasion=moments> [<guard=last_guard>]
    if <occasion=moments> [<guard>] , <play_this> [(: | and | to) <passage>]
    """,
    fi="""
    [tai] (<play_this> | <play_only>) [<early=adverbials>] [heti] [,|:] (<occasion> | <any_time>)
      [<guard=last_guard>] [(: | — | ;) <passage>]
    <occasion> [<guard=last_guard>] [,] <play_this> [(: | ja | , jolloin) <passage>]
    (<any_time> | <occasion>) [<guard=last_guard>]
    (reaktio|ajoitus|milloin) (:|—) (<occasion> | <occasion=headed> | <any_time>)
      [<guard=last_guard>] [<pause> <passage>]
    <play_this> , jos <occasion=moments> [<guard=last_guard>]
    jos <occasion=moments> [<guard>] , <play_this> [(: | ja) <passage>]
    """,
)
def _play_when(
    scene: Scene,
    occasion: Moments | None = None,
    early: Said | None = None,
    guard: Said | None = None,
    passage: Said | None = None,
) -> None:
    scene.require(scene.kind == "referee", _ONLY_REFEREES)
    _open(scene, occasion, early, guard)
    scene.read(passage)


@reads(
    "trigger",
    en="""
    [<early=heading> (,|:)] [<early=in_play> ,] (<occasion> | <any_time>) [<guard>] <pause>
      <passage>
    (<occasion> | <any_time>) <guard=last_guard> <pause=colon> <passage>
    <occasion=headed> <pause=colon> <passage> | <passage=series> [,] <occasion>
    """,
    fi="""
    [<early=heading> [,|:]] [<early=in_play> ,] (<occasion> | <any_time>) [<guard>] <pause>
      <passage>
    (<occasion> | <any_time>) <guard=last_guard> <pause=colon> <passage>
    <occasion=time_of> <passage> | <occasion=headed> <pause=colon> <passage>
    <passage=series> [,] <occasion>
    """,
)
def _whenever(
    scene: Scene,
    passage: Said,
    occasion: Moments | None = None,
    early: Said | None = None,
    guard: Said | None = None,
    pause: str = ",",
) -> None:
    scene.require(occasion or scene.kind == "referee", _ONLY_REFEREES)
    # In "Whenever …, if …:" the "if" is rather a step, which plays the same.
    scene.strain += bool(guard) and pause == ":" and scene.kind != "referee"
    _open(scene, occasion, early, guard, opening=pause)
    scene.read(passage)
    if scene.kind == "referee" and pause == "," and passage.meaning.function is if_so:
        # "When …, if …," says when the card may be played, unless an "otherwise" follows.
        scene.whens = tuple(tree.changed(w, condition=w.condition or ALWAYS) for w in scene.whens)


@reads(
    "trigger",
    en="if|should <occasion=moments> [<guard>] <pause> <passage>",
    fi="jos <occasion=moments> [<guard>] <pause> <passage>",
)
def _if_it_happens(
    scene: Scene, occasion: Moments, passage: Said, guard: Said | None = None
) -> None:
    """Within a trigger, it would be asking about something else."""
    scene.require(not scene.whens and (scene.stays or scene.kind == "referee"))
    scene.strain += 1
    _whenever(scene, passage, occasion, guard=guard)


same("sentence", en="(effect|then) : <passage>", fi="vaikutus : <passage>")


@reads(
    "sentence",
    en="""
    (<occasion> | if <occasion=moments>) [<guard=last_guard>] , you may|can <acts:base>
      (with | by playing | using) <itself>
    """,
    fi="""
    (<occasion> | jos <occasion=moments>) [<guard=last_guard>] [,] voit|saat
      (<with_this> <acts:inf> | <acts:inf> <with_this> | pelata <itself:obj> ja <acts:inf>)
    """,
)
def _may_with_this(scene: Scene, occasion: Moments, acts: Said, guard: Said | None = None) -> None:
    """The "may" is only that of playing the card."""
    scene.require(scene.kind == "referee", _ONLY_REFEREES)
    _open(scene, occasion, guard)
    scene.read(acts)


same("with_this", fi="tällä [kortilla] | pelaamalla tämän [kortin] | tämän kortin avulla")
same("in_play", en="<while> <condition>", fi="<while> <condition>")
means("colon", ":", en=":|—|→", fi=":|—|→")


@reads(
    "sentence",
    en="if more than one fits , use the first",
    fi="jos useampi sopii , käytä ensimmäistä",
)
def _first_that_fits(scene: Scene) -> None:
    scene.require(scene.kind == "referee")
