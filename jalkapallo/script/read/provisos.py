"""Phrases for when a card may be played: "play only if", "cannot be played"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.having import having
from jalkapallo.script.sums import all_of, negated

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


@reads("proviso", en="(on|during|in) your|the <equaliser>", fi="[omalla] <equaliser:ade.sg>")
def _on_the_last_turn(scene: Scene) -> tree.Condition:
    """The only turn that a defender has after the declaration."""
    scene.require(scene.kind != "referee")
    return all_of(tree.State("defending"), tree.State("declared"))


def from_the_hand(scene: Scene, condition: Said) -> tree.Condition:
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
    <not_to_be_played> , (paitsi [,] jos <proviso=condition> | <proviso=unless>)
    """,
)
def _only_if(scene: Scene, proviso: Said) -> None:
    known, scene.known = scene.known, scene.known._replace(it=None)
    scene.sentences += (tree.OnlyIf(from_the_hand(scene, proviso), span=scene.span),)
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
reads("needs", en="<found=so_much>")(having)
same("needed", en="<predicate> | be <being>")
