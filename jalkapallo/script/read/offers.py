"""Phrases for what a team may do, or may pay for: "you may", "unless they discard"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.branches import add_branch, afresh, unless_so
from jalkapallo.script.read.clauses import go_on
from jalkapallo.script.read.in_turn import each_for_itself
from jalkapallo.script.steps.branch import If, May, Nothing, Pay, own_acts
from jalkapallo.script.steps.draw import Draw, draw_until

example(
    "Chance and choices",
    "You may draw a card.",
    "Voit nostaa kortin.",
    "you may draw 1",
)
example(
    "Chance and choices",
    "You may remove one of your players. If you do, draw three cards.",
    "Voit poistaa yhden pelaajistasi. Jos teet niin, nosta kolme korttia.",
)
example(
    "Chance and choices",
    "Your opponent gets a red card unless they discard two cards.",
    "Vastustaja saa punaisen kortin, ellei hän poista kädestään kahta korttia.",
    "opponent may discard 2 else opponent gets red",
)


_MOST_OFFERED = 6
_OFFER_OR_COST = fault(
    "ambiguous",
    'Say whether this price is an offer, or must be paid: "To play this card, discard a card."',
    'Kerro, onko hinta vapaaehtoinen vai pakollinen: "Hinta: poista kortti kädestäsi."',
)
_LOOK_OR_ASK = fault(
    "ambiguous",
    "Cards are seen only as one is chosen. Say whether the offer comes before that or after.",
    "Kortit nähdään vasta valittaessa. Kerro, päätetäänkö ennen valintaa vai sen jälkeen.",
)

same(
    "may",
    en="may [choose to] | can [choose to] | (is|are) allowed to",
    fi="(voida~|saada~) [halutessasi|halutessaan]",
)


@reads(
    "act",
    en="<may> <acts:base> [[,] if (you|they) (like|wish|want)]",
    fi="<may~> <acts:inf>",
)
def _may(scene: Scene, acts: Said) -> None:
    scene.require(scene.verb in ("base", "third"))
    scene.open_depth = 0
    block = scene.block(acts)
    # "You may either … or …" offers the two, and no third.
    is_choice = len(block) == 1 and block[0].blocks and not isinstance(block[0], If)
    last = scene.last_step()
    after_a_look = (
        last and last.facts.shows and block and not block[0].blocks and block[0].facts.picks
    )
    if is_choice:
        scene.do(block[0])
    elif (
        after_a_look
        and scene.known.shown
        and scene.known.shown.zone == "deck"
        and scene.either(False, True, why=_LOOK_OR_ASK)
    ):
        scene.do(block[0])
        add_branch(scene, May(scene.actor, block[1:] or (Nothing(),)))
    else:
        add_branch(scene, May(scene.actor, block))
    scene.verb = "may"


@reads("act", en="draw~ <up_to> card*", fi="nostaa~ <up_to> kortti:obj.sg [pakasta]")
def _draw_up_to(scene: Scene, up_to: tree.Pick) -> None:
    """One at a time, as any "up to". In English, a hand's worth may mean to fill the hand."""
    who, most = scene.actor, up_to.amount
    if not isinstance(most, tree.Whole) or most.number > _MOST_OFFERED:
        scene.not_supported("so many offers to draw", "näin monta nostotarjousta")
    if scene.lang == "en" and most.number > 3 and scene.either(False, True):
        draw_until(scene, most)
        return
    offer: tree.Block = ()
    for _ in range(most.number):
        offer = (May(who, (Draw(who, tree.Whole(1), span=scene.span), *offer), span=scene.span),)
    scene.do(offer[0])


@reads(
    "branch",
    en="""
    <team> may have this happen : <series> | if <team> (wish*|like*|want*) [to] <then> <series>
    """,
    fi="jos (haluat | <team:nom> haluaa) <then> <series>",
)
def _may_have(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    add_branch(scene, May(team, afresh(scene, series)))


@reads(
    "simple",
    en="if you (like|want|wish) [to] , you <may> <acts:base>",
    fi="jos haluat , [niin] <may:you> <acts:inf> | halutessasi <may:you> <acts:inf>",
)
def _may_if_you_like(scene: Scene, acts: Said) -> None:
    scene.strain -= 1  # the "if" says no more than the "may"
    scene.verb = "base"
    _may(scene, acts)


@reads(
    "act",
    en="<may> <cost=acts:base> ([in order] to | →) <acts:base>",
    fi="<may~> <cost=acts:inf> (<acts:in-order> | → <acts:base>)",
)
@reads("act", fi="<may~> <acts:inf> <cost=acts:malla>")
@reads("act", en="<may> <acts:base> by <cost=acts:ing>")
def _may_pay_to(scene: Scene, cost: Said, acts: Said) -> None:
    paid = scene.price(cost)
    scene.open_depth = 0
    scene.require(own_acts(paid, scene.actor) == paid)
    add_branch(scene, Pay(scene.actor, paid, scene.block(acts, paid)[len(paid) :]))
    scene.verb = "may"


@reads(
    "series",
    en="<cost=acts:base> ([in order] to <acts:base> | : <acts=run>)",
    fi="<cost=acts:base> (<acts:in-order> | : <acts=run>)",
)
def _priced(scene: Scene, cost: Said, acts: Said) -> None:
    scene.strain += 1
    scene.require(not scene.in_turn)
    scene.verb = "base"
    paid = scene.price(cost)
    scene.require(paid and own_acts(paid, "you") == paid and paid[-1].facts.moves)
    scene.only_as_a_fix(_OFFER_OR_COST)
    _may_pay_to(scene, cost, acts)


@reads("branch", en="you <may> <cost=acts:base> [in order] to <choice=branch>")
def _may_pay_to_choose(scene: Scene, cost: Said, choice: Said) -> None:
    scene.require("choose_one" in dict(choice.parts))
    scene.verb = "base"
    _may_pay_to(scene, cost, choice)


@reads(
    "part",
    en="<run> [,] unless <team> (<acts:base> | <acts:third> | choose* to <acts:base>)",
    fi="""
    <run> [,] (ellei <team:nom> | ellet [sinä] | jollei <team:nom> | jollet) <acts:base>
    <run> , (jos <team:nom> ei | jos et) <acts:base>
    <run> , paitsi [,] jos (<team:nom> <acts:third> | <acts:you>)
    """,
)
def _unless_paid(scene: Scene, run: Said, acts: Said, team: Said | tree.Who = "you") -> None:
    def offer(otherwise: tree.Block) -> None:
        who = scene.read(team)
        with scene.acting(who):
            cost = scene.block(acts)
        scene.require(cost and own_acts(cost, who) == cost)
        scene.do(Pay(who, cost, (), otherwise), 1)

    block = scene.block(run)
    if not each_for_itself(scene, block, offer):
        offer(block)


reads(
    "last_unless",
    en="<run=told> [,] unless <team> (<acts:base> | <acts:third>)",
    fi="<run=told> [,] (ellei <team:nom> | ellet) <acts:base>",
)(_unless_paid)
reads("last_unless", en="<run=told> [,] unless <condition>", fi="<run=told> , <condition=unless>")(
    unless_so
)


@reads("series", en="<told> <joint> <more=last_unless>", fi="<told> <joint> <more=last_unless>")
def _and_this_unless(scene: Scene, told: Said, joint: str, more: Said) -> None:
    """In "A, and B unless C", the "unless" may be about B alone."""
    scene.read(told)
    scene.require(not scene.waiting_pick)
    go_on(scene, joint, more)


@reads(
    "branch",
    en="unless <team> (<acts:base> | <acts:third>) , <run>",
    fi="(ellei <team:nom> | ellet) <acts:base> , <run>",
)
def _unless_paid_first(scene: Scene, acts: Said, run: Said, team: tree.Who = "you") -> None:
    _unless_paid(scene, run, acts, team)
