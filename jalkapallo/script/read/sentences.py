"""Phrases for whole sentences: when a card may be played, and when it acts."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.read.clauses import go_on
from jalkapallo.script.read.having import having
from jalkapallo.script.read.moments import Guarded, Moments
from jalkapallo.script.steps.give import can_stand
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
    "Conditions",
    "Play only when attacking, from your second turn. Draw two cards.",
    "Pelaa vain hyökätessäsi, toisesta vuorostasi alkaen. Nosta kaksi korttia.",
    "only if attacking and turn >= 2. draw 2",
)
example(
    "Conditions",
    "Play only if your opponent has more players than you. End the attack.",
    "Pelaa vain, jos vastustajalla on enemmän pelaajia kuin sinulla. Hyökkäysvaihe päättyy.",
    "only if count(opposing players) > count(your players). end attack",
)
example(
    "Conditions",
    "In the second half, this player gets +2 defence.",
    "Toisella puoliajalla tämä pelaaja saa +2 puolustuspistettä.",
    "while half = 2, this has +2 defence",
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

_ONLY_REFEREES = fault(
    "wrong-kind",
    "Only a referee card is played at a moment. Leave this out, or make it a referee card.",
    "Vain erotuomarikortti pelataan tietyllä hetkellä. Jätä tämä pois tai vaihda kortin laji.",
)

same(
    "sentence",
    en="<passage> | <trigger> | <opener> | \\( <remark> \\)",
    fi="<passage> | <trigger> | <opener> | \\( <remark> \\)",
)
same("passage", en="<series> | <sequel>", fi="<series> | <sequel>")
same(
    "passage",
    en="[and] then [,] <branch=leaning_branch> | but <branch>",
    fi="sitten [,] <branch=leaning_branch> | mutta <branch>",
)
same("passage", en="(after that | afterwards | next | finally) [,] <series=leaning>")


@reads("leaning", en="<series>")
@reads("leaning_branch", en="<series=branch>", fi="<series=branch>")
def _leaning(scene: Scene, series: Said) -> None:
    scene.require(not scene.alone)
    scene.read(series)


@reads(
    "passage",
    en="(<first=series> | <first=sequel>) (; | , | , and|but) <sequel=sequels>",
    fi="(<first=series> | <first=sequel>) (; | , | , ja|mutta) <sequel=sequels>",
)
@reads(
    "sequels",
    en="<first=sequel> [(; | ,) <sequel=sequels>]",
    fi="<first=sequel> [(; | ,) <sequel=sequels>]",
)
def _and_its_sequel(scene: Scene, *in_order: object) -> None:
    pass


@reads("passage", en="<series> ; [and|then] <more=passage>", fi="<series> ; <more=passage>")
def _and_then(scene: Scene, series: Said, more: Said) -> None:
    scene.read(series)
    scene.subject, scene.verb = ("you",), ""
    if more.meaning.function.__name__ in ("if_so", "_on_that_result", "_on_that_side"):
        scene.read(more)
    else:
        go_on(scene, ";", more)


# As the card is played


@reads("itself", en="<one_card>", fi="<one_card~>")
def _itself(scene: Scene, one_card: Mention) -> None:
    alone = one_card.how == "pronoun" and scene.known.it is None
    scene.require(one_card.how == "this" or alone)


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
    <on_play> [<guard>] <pause> <passage> | <passage=series> <on_play>
      | if <guard=condition> <on_play> <pause> <passage>
    """,
    fi="<on_play> [<guard>] [<pause>] <passage> | <passage=series> [,] <on_play>",
)
def _when_played(scene: Scene, passage: Said, guard: Said | None = None, pause: str = ",") -> None:
    scene.require(scene.kind != "referee")
    scene.open(opening=pause)
    scene.this_is_near = True
    if guard:
        if_so(scene, scene.read(guard), passage)
    else:
        scene.read(passage)


# When it may be played

same(
    "play_this",
    en="""
    [you may|can] (play|use|activate) [<itself>] | playable | <itself> may|can be played|used
    (may|can) be played | save <itself> for | you may|can play <itself> right back
    """,
    fi="""
    (pelaa|käytä|aktivoi) [<itself:obj>] | (voit|saat) (pelata|käyttää) [<itself:obj>]
      | pelattavissa
    <itself:obj> (voi|saa|voit|saat|voidaan) (pelata|käyttää) | pelataan | (voi|saa) pelata
    (lyö | voit|saat lyödä) <itself:obj> pöytään
    <itself:nom> pelataan | voidaan pelata
    """,
)
same(
    "play_only",
    en="""
    <play_this> only | only (play|use) [<itself>] | only playable
    you may|can only (play|use) <itself> | [<itself>] (may|can) only be played|used
    """,
    fi="<play_this> vain|ainoastaan | vain|ainoastaan",
)
same(
    "not_to_be_played",
    en="""
    [<itself>] (can|may) not be played | you (can|may) not play <itself> | do not play [<itself>]
    not playable | unplayable
    """,
    fi="""
    et voi|saa pelata [<itself:par>] | [<itself:par>] ei voi|saa pelata
      | <itself:par> et voi|saa pelata
    ei pelattavissa | älä pelaa [<itself:par>]
    """,
)
same(
    "proviso",
    en="(if | when | <while> | once) <condition> | <adverbials>",
    fi="[silloin] [,] (jos|kun|mikäli) <condition> | <adverbials>",
)


@reads(
    "proviso",
    en="<one=adverbials> [,] [and|but] [only] (if|when|<while>) <two=condition>",
    fi="<one=adverbials> [,] [ja] [vain] [,] (jos|kun) <two=condition>",
)
@reads("proviso", en="(if|when|<while>) <one=condition> [,] [and] <two=adverbials>")
@reads("proviso", fi="[silloin] [,] (jos|kun) <one=condition> [,] [ja] <two=adverbials>")
def _both(one: tree.Condition, two: tree.Condition) -> tree.Condition:
    return all_of(one, two)


def _from_the_hand(scene: Scene, condition: Said) -> tree.Condition:
    """A condition that is tested while the card is still held."""
    known = scene.known
    scene.known = known._replace(in_hand=True)
    found: tree.Condition = scene.read(condition)
    scene.known = known
    return found


@reads(
    "sentence",
    en="""
    [<play_only> | only] <proviso> only | (<play_only> | only) [:] <proviso>
    <play_this> <proviso> | <not_to_be_played> (unless|until) <proviso=condition>
    (requires|require|needs|requirement|condition) [:] (<proviso=condition> | <proviso=needs>)
    <proviso=role> only | <proviso=time> only
    to play <itself> , you must <proviso=needed> | only <proviso=role_of_team> (may|can) play
      <itself>
    """,
    fi="""
    <play_only> [:] <proviso> | <play_this> (<proviso> | vasta , kun <proviso=condition>)
    {<itself:obj> & (saa|voi) pelata & vain <proviso=role_of_team>}
    (ehto|vaatimus|vaatii) [:] (<proviso=condition> | <proviso=having>)
    <not_to_be_played> , (paitsi [,] jos <proviso=condition> | <proviso=unless_fact>)
    """,
)
def _only_if(scene: Scene, proviso: Said) -> None:
    known, scene.known = scene.known, scene.known._replace(it=None)
    scene.sentences += (tree.OnlyIf(_from_the_hand(scene, proviso), span=scene.span),)
    scene.known = known


@reads("sentence", en="<not_to_be_played> <proviso>", fi="<not_to_be_played> <proviso>")
def _not_if(scene: Scene, proviso: Said) -> None:
    _only_if(scene, proviso)
    *earlier, last = scene.sentences
    assert isinstance(last, tree.OnlyIf)
    scene.sentences = (*earlier, tree.changed(last, condition=negated(last.condition)))


@reads(
    "sentence",
    en="<one=restriction> (:|—|;) <two=sentence>",
    fi="<one=restriction> (:|—|;) <two=sentence>",
)
def _restricted(scene: Scene, *in_order: object) -> None:
    pass


reads(
    "restriction",
    en="<play_only> <proviso> | only <proviso> | <proviso=role> only | <proviso=time> only",
    fi="<play_only> <proviso>",
)(_only_if)
means("role", tree.State("attacking"), en="attack | attacking | attacker | offence | offense")
means("role", tree.State("defending"), en="defence | defending | defender")
means(
    "role_of_team",
    tree.State("attacking"),
    "the (attacking team|side | attacker)",
    "hyökkäävä joukkue",
)
means(
    "role_of_team",
    tree.State("defending"),
    "the (defending team|side | defender)",
    "puolustava joukkue",
)
same("unless_fact", fi="ellet <denied> | ellei sinulla ole <lacking>")
reads("needs", en="<found=so_much>")(having)
same("needed", en="<predicate> | be <being>")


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
    read = _from_the_hand if scene.kind == "referee" else Scene.read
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
    en="(when|whenever) <condition> (,|:) <series> | <series=run> (when|whenever) <condition>",
    fi="[aina] kun <condition> (,|:) <series> | <series=run> [silloin] , kun <condition>",
)
def _when_so(scene: Scene, condition: tree.Condition, series: Said) -> None:
    """ "When you are losing" is no moment, and can only say when a bonus holds."""
    before = len(scene.steps)
    if_so(scene, condition, series)
    scene.require(all(map(can_stand, scene.steps[before:])))


@reads(
    "sentence",
    en="if more than one fits , use the first",
    fi="jos useampi sopii , käytä ensimmäistä",
)
def _first_that_fits(scene: Scene) -> None:
    scene.require(scene.kind == "referee")


@reads("sentence", en="no effect | <itself> does nothing", fi="ei vaikutusta")
def _no_effect(scene: Scene) -> None:
    scene.require(not scene.steps and not scene.whens)
