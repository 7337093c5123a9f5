"""Phrases for cards: this one, the one just named, one to be picked, and all of a kind."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import WHERE, joined, kind_of
from jalkapallo.script.known import SIDE_OF, TEAM_OF

_WHICH_ARE_TESTED = fault(
    "ambiguous",
    "This could be asked of all those cards, or only of the last that is named.",
    "Tämä ehto voi koskea kaikkia mainittuja kortteja tai vain viimeistä.",
)

# Nouns

describes("kind", Mention(kind="player"), en="player~", fi="pelaaja~")
describes("kind", Mention(kind="player", as_card=True), en="player card~", fi="pelaajakortti~")
describes(
    "kind", Mention(kind="event"), en="event~ | event card~", fi="tapahtuma~ | tapahtumakortti~"
)
describes(
    "kind",
    Mention(kind="referee"),
    en="referee~ | referee|ref card~",
    fi="erotuomarikortti~ | tuomarikortti~ | erotuomari~",
)
describes("kind", Mention(kind="card", as_card=True), en="card~", fi="kortti~")
describes("kind", Mention(kind="card", zone="hand"), en="hand card~", fi="käsikortti~")


@reads("head", en="<one=kind:sg> or [a|an] <two=kind~>", fi="<one=kind> [—] tai <two=kind~>")
def _either_kind(one: Mention, two: Mention) -> Mention | None:
    if not one.kind or not two.kind or len({one.kind, two.kind, "card"}) < 3:
        return None
    test = tree.AnyOf((tree.KindTest(one.kind), tree.KindTest(two.kind)))
    return Mention(kind="card", tests=(test,), as_card=True)


@reads("tag", en="<named=#tag~>", fi="<named=#tag~>")
def _tag(named: tuple[str, tree.Kind | None]) -> Mention:
    tag, kind = named
    return Mention(kind=kind, tags=(tree.TagTest(tag),), as_card=kind == "card")


same("tags", en="<tag~>", fi="<tag~>")


@reads(
    "tags",
    en="<tag~> (or | , | , or | and / or | /) [a|an] <tags~> | <tag:$.pl> [,] and <tags:$.pl>",
    fi="<tag~> (tai|,|/|eikä) <tags~> | <tag:$.pl> ja|sekä <tags:$.pl>",
)
def _any_tag(tag: Mention, tags: Mention) -> Mention:
    (rest,) = tags.tags
    others = rest.tests if isinstance(rest, tree.AnyOf) else (rest,)
    return Mention(tags=(tree.AnyOf((*tag.tags, *others)),))


describes("head", en="<kind~> | <tags~> | <tags:sg> <kind~>", fi="<kind~> | <tags~>")
describes("head", Mention(kind="player", side="opposing"), en="enemy~")
describes("head", Mention(kind="player", side="your"), en="ally~")
describes("head", Mention(kind="player", side="your", other=True), en="teammate~")
describes("head", Mention(kind="player"), fi="kohdepelaaja~")
describes("head", Mention(kind="card", as_card=True), fi="kohdekortti~")
describes("head", en="<quoted> <kind~>", fi="<quoted> <kind~>")
describes("noun_itself", fi="<head~>")
describes("noun_itself", Mention(side="your"), fi="<head:$.si>")
describes("noun_itself", Mention(side="own"), fi="<head:$.nsa>")

# What stands before a noun

describes("before", Mention(other=True), en="other", fi="muu~ | toinen:$.sg")
describes("before", Mention(at_random=True), en="random", fi="satunnainen~ | sattumanvarainen~")
describes("before", Mention(side="your"), en="friendly | allied")
describes("before", Mention(side="own"), en="own")
describes("before", Mention(side="opposing"), en="opposing | enemy | opponent ['s] | rival")
describes("before", Mention(chooser="you"), fi="[itse|kohteeksi] valitsema:$.si | haluama:$.si")
describes("before", fi="<whose~> | <place:gen> | <in_place> oleva~")
describes("before", Mention(side="opposing"), fi="vastustajan [juuri] pelaama~")
describes("before", Mention(chooser="you"), fi="kohteena oleva~")
describes("before", Mention(side="your", zone="formation"), fi="hallitsema:$.si")
describes("before", Mention(side="own", zone="formation"), fi="hallitsema:$.nsa")
describes("before", Mention(side="opposing", zone="formation"), fi="vastustajan hallitsema~")


@reads("before", fi="[itse] valitsema:$.nsa | haluama:$.nsa")
def _of_their_own_choice(scene: Scene) -> Mention:
    return Mention(chooser=scene.actor)


@reads("before", fi="<team:gen> (valitsema~ | valitsema:$.nsa)")
@reads("after", en="[,] chosen by <team> [,] | of <team=chooser> choice|choosing")
def _chosen_by(team: tree.Who) -> Mention:
    return Mention(chooser=team)


@reads("chooser", en="<owner>")
def _chooser(owner: tree.Side) -> tree.Who:
    return TEAM_OF[owner]


@reads("before", en="non <what=tag:sg> | non <what=kind:sg>", fi="ei <what=tag:nom.sg>")
@reads(
    "after",
    en="""
    (that|who is|are not | other than | except [for] | but) [a|an] <what=tags>
    that is|are not [a|an] <what=kind>
    """,
    fi="[,] (joka ei | jotka eivät) ole <what=tags> [,] | [,] paitsi <what=tags> [,]",
)
def _not_such(what: Mention) -> Mention | None:
    tags = [
        node for test in what.tags for node in tree.walk(test) if isinstance(node, tree.TagTest)
    ]
    if tags:
        return Mention(tests=tuple(tree.changed(tag, present=False) for tag in tags))
    return (
        Mention(tests=(tree.KindTest(what.kind, False),))
        if what.kind != "card" and what.kind
        else None
    )


@reads("after", en="(other than | except [for] | but) the <what=tags>")
def _but_the(scene: Scene, what: Mention) -> Mention:
    scene.require(scene.known.it is None)  # or it is that card
    return scene.fitting(_not_such(what))


@reads("head", en="non <what=tag~>")
def _all_but(what: Mention) -> Mention | None:
    return together(Mention(kind="player"), _not_such(what))


@reads("before", en="shirt [number] <number=integer>", fi="paidan <number=integer>")
def _of_that_shirt(number: tree.Whole) -> Mention:
    return Mention(tests=(tree.ValueTest("shirt", "=", number.number, span=number.span),))


@reads("before", en="shirt [number] <one=integer> or <two=integer>")
def _of_either_shirt(one: tree.Whole, two: tree.Whole) -> Mention | None:
    tests = tree.ValueTest("shirt", ">=", one.number), tree.ValueTest("shirt", "<=", two.number)
    return Mention(tests=tests) if two.number == one.number + 1 else None


# What follows it


@reads(
    "after",
    en="[that] <team> (control* | have* (in play | out | on the table))",
)
def _controlled_by(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team], zone="formation", in_play=True)


@reads("after", en="[that] <team> have* on the pitch|field")
def _fielded_by(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team], zone="formation")


@reads(
    "after",
    en="[that] <team> have* [<in_place>] | on <team=chooser> team|side",
    fi=", joka:nom (<team:ade> on | on <team:ade>) [<in_place>] [,]",
)
def _had_by(team: tree.Who, in_place: Mention | None = None) -> Mention | None:
    return together(Mention(side=SIDE_OF[team], had=True), in_place)


@reads("after", en="[that] <team> (hold* | be:third holding | are holding)")
def _held_by(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team], zone="hand")


describes(
    "after",
    en="[already | that|which is|are] <in_place>",
    fi="<in_place> | , joka:nom on|ovat <in_place> [,]",
)
describes("after", Mention(chooser="you"), en="[that] you (want|like|choose|wish)")
describes("after", Mention(side="your"), en="of yours")
describes("after", Mention(shown=True), en="[that] you find there")
describes(
    "after",
    Mention(zone="formation"),
    en=", including this one|card|player [,] | \\( including this one|card|player \\)",
    fi=", myös tämä [,] | [,] tämä mukaan lukien [,]",
)
describes("after", Mention(at_random=True), en="at random | chosen at random")


@reads("after", en="<tests=with_tests>", fi="<tests=with_tests>")
def _tested(tests: tuple[tree.Test, ...]) -> Mention:
    return Mention(tests=tests)


@reads(
    "after",
    en="""
    [,] (except [for] | other than | but | besides) <excepted> [,]
    \\( (except | other than) <excepted> \\)
    """,
    fi="""
    [,] paitsi <excepted> [,] | \\( <excepted:par> lukuun ottamatta \\)
    <excepted:par> lukuun ottamatta
    """,
)
def _except(excepted: tuple[tree.This | tree.It, ...]) -> Mention:
    return Mention(excepted=excepted)


@reads("excepted", en="<card> [and <more=excepted>]", fi="<card~> [ja <more=excepted~>]")
def _excepted(
    card: tree.This | tree.It, more: tuple[tree.This | tree.It, ...] = ()
) -> tuple[tree.This | tree.It, ...]:
    return (card, *more)


describes("afters", en="<after> [<afters>]", fi="<after> [<afters>]")
describes("named", en="<before> <named~> | <head~>", fi="<before~> <named~> | <noun_itself~>")
same("noun", en="<named~>", fi="<named~>")


@reads("noun", en="<named~> <afters>", fi="<named~> <afters>")
def _narrowed(named: Mention, afters: Mention) -> Mention | None:
    return None if _is_in_doubt(named, afters) else together(named, afters)


@reads("noun", en="<named=several_tags~> <afters>", fi="<named=several_tags~> <afters>")
def _narrowed_in_doubt(scene: Scene, named: Mention, afters: Mention) -> Mention | None:
    scene.require(_is_in_doubt(named, afters))
    if scene.either(True, False, why=_WHICH_ARE_TESTED):
        return scene.fitting(together(named, afters))
    scene.require(not any(isinstance(test, tree.RankTest) for test in afters.tests))
    *others, last = tree.parts(named.tags[0])
    either = tree.AnyOf((*others, tree.AllOf((last, *afters.tests))))  # type: ignore[arg-type]
    return scene.fitting(together(named.but(tags=(either,)), afters.but(tests=())))


@reads("several_tags", en="<named~>", fi="<named~>")
def _several_tags(named: Mention) -> Mention | None:
    return named if any(isinstance(test, tree.AnyOf) for test in named.tags) else None


def _is_in_doubt(named: Mention, afters: Mention) -> bool:
    tested = any(not isinstance(test, tree.RankTest) for test in afters.tests)
    return bool(tested and _several_tags(named))


# One card, or all of them

describes(
    "one_card", Mention("this"), en="this [<head:sg> | one] | itself | himself | herself | i | me"
)
describes("one_card", Mention("this"), fi="tämä:$.sg [<head:$.sg>] | itse:$.sg.nsa")
describes("one_card", Mention("pronoun"), en="it", fi="se:$.sg")
describes("one_card", Mention("pronoun", "player"), en="he|she|him|her|they|them", fi="hän:$.sg")
describes(
    "one_card",
    Mention("that"),
    en="(that | the | the same | that same) <head:sg> | that one",
    fi="(se:$.sg | kyseinen:$.sg | tuo~ | sama:$.sg) <head:$.sg>",
)
describes(
    "one_card",
    Mention("chosen"),
    en="the chosen|picked <head:sg> | the <head:sg> (you|they chose|picked | chosen)",
    fi="valittu:$.sg <head:$.sg>",
)
describes(
    "one_card",
    Mention("played"),
    en="the played <head:sg> | the <head:sg> (being | just | they | they just) played",
    fi="(pelattu:$.sg | pelattava:$.sg | vastustajan|hänen pelaama:$.sg) <head:$.sg>",
)
describes("card_owner", Mention("this"), en="my")
describes("card_owner", Mention("pronoun"), en="its", fi="sen")
describes("card_owner", Mention("pronoun", "player"), en="his | her")
describes("card_owner", en="<one_card> 's", fi="<one_card:gen>")

describes("cards", en="<one_card> [<source>] | <a_card> | <every_card>")
describes("cards", fi="<one_card~> | <a_card~> | <every_card~>")
describes(
    "a_card",
    Mention("one"),
    en="""
    (a | an | any | [any] <one> | [a|one] target | a single) <noun:sg>
    ([any] <one> | any) [<head:sg>] of <those>
    """,
    fi="""
    [<before:$.sg>] (<one~> | jokin~ | mikä:$.sg tahansa) <noun:$.sg>
    (<one~> | jokin~) <noun:ela.pl>
    """,
)
describes(
    "a_card", Mention("one", other=True), en="another [target] <noun:sg> | another of <those>"
)
describes("a_card", Mention("one", shown=True), en="<one> [such <head:sg>]", fi="<one~>")
describes("a_card", Mention("the"), en="<whose> <noun:sg> | the <side_named:sg>", fi="<noun:$.sg>")


@reads("a_card", fi="<team=opponent:abl> <cards=a_card~>")
def _from_the_opponent(scene: Scene, team: tree.Who, cards: Mention) -> Mention:
    """Of any card but a player, that would not say where it is, or who picks it."""
    is_a_player = kind_of(scene, cards) == "player" and not cards.as_card
    scene.require(cards.at_random if cards.zone else is_a_player, WHERE)
    return joined(scene, cards, Mention(side=SIDE_OF[team]))


describes("those", en="<noun:pl> | <the_ones>")
describes("the_ones", en="(<whose> | the) <noun:pl>")
describes("the_ones", Mention(shown=True), en="them | these|those [<head:pl>]")


@reads("side_named", en="<noun~>")
def _with_its_side(noun: Mention) -> Mention | None:
    return noun if noun.side else None


describes("every_card", Mention("all", some=True), en="<noun:pl> [each]")
describes("every_card", Mention("all"), en="<the_ones> [each]", fi="<noun:$.pl>")
describes("every_card", Mention("all", shown=True), fi="se:$.pl [kaikki:$.pl]")
describes(
    "every_card",
    Mention("all", everyone=True),
    en="all [of] <those>",
    fi="[<before:$.pl>] kaikki:$.pl <noun:$.pl>",
)
describes(
    "every_card",
    Mention("all", everyone=True, one_by_one=True),
    en="(each|every) <noun:sg> | (each | every one) of <those>",
    fi="[<whose~>] (jokainen:$.sg|kukin~) <noun:$.sg> | (jokainen:$.sg|kukin~) <noun:ela.pl>",
)


@reads("cards", en="[all [of]] their [whole|entire] <zone:pl>")
def _their_places(scene: Scene, zone: Mention) -> Mention:
    scene.require(scene.either_acts)
    return scene.fitting(_whole_place(zone, Mention(side="own")))


@reads("cards", en="<zone=both_places>")
@reads("cards", en="[all [of]] <whose> [whole|entire] <zone:sg>", fi="[koko] <zone=place~>")
def _whole_place(zone: Mention, whose: Mention | None = None) -> Mention | None:
    whole = Mention("all", "card")
    return together(whole, whose, zone) if zone.zone in ("hand", "discard") else None


describes("both_places", Mention(side="any"), en="both [teams 's] <zone:pl>")
