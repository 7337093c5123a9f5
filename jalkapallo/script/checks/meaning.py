"""Checks that a script makes sense on its kind of card, following each path that a match can."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from jalkapallo.script import declaring, tree
from jalkapallo.script.checks.forbidden import UNSEEN, Where, forbidden, misranked
from jalkapallo.script.checks.futile import over_too_soon, pointless
from jalkapallo.script.checks.loops import loops
from jalkapallo.script.findings import Flaw, doubt, fault, futile
from jalkapallo.script.known import Known, Referent
from jalkapallo.script.steps.lasting import Lasting

_UNCLEAR_IT = {
    None: fault(
        "unclear-it",
        'No card has been named that this could mean. Choose one first, or write "this card".',
        'Tämä ei viittaa mihinkään korttiin. Valitse kortti ensin tai kirjoita "tämä kortti".',
        '"it" has nothing to mean here. Write "this" for this card, or start with "choose …;".',
    ),
    "by moment": fault(
        "unclear-it",
        "Which card this is would depend on the moment. Name a moment, or choose a card first.",
        "Tämä kortti riippuisi hetkestä. Nimeä hetki tai valitse kortti ensin.",
        'In "any time", "it" would depend on the moment. '
        'Write "when opponent plays a card", or start with "choose …;".',
    ),
    "by branch": fault(
        "unclear-it",
        "Which card this is depends on what happened before. Say it in the sentence that chooses.",
        "Tämä kortti riippuu siitä, mitä edellä kävi. Sano tämä samassa lauseessa kuin valinta.",
        'What "it" is depends on the branch taken. '
        'Move this step into the brackets with its "choose".',
    ),
}
NEEDS_A_MOMENT = fault(
    "wrong-kind",
    'A referee card needs a moment. Start with "Play when …" or "Play at any time."',
    'Erotuomarikortti tarvitsee hetken. Aloita "Pelaa, kun …" tai "Pelaa milloin tahansa."',
    'A referee card needs a moment. Start with "when …," or "any time,".',
)
_ANY_TIME = fault(
    "wrong-kind",
    "Only a referee card can be played at any time.",
    "Vain erotuomarikortin voi pelata milloin tahansa.",
    'Only a referee card can be played at "any time". '
    'Name a moment, as in "when you start your turn", or leave this out.',
)
_REFEREE_HAS = fault(
    "wrong-kind",
    "A referee card is never in a formation, where a standing bonus holds.",
    "Erotuomarikortti ei ole koskaan kuviossa, jossa pysyvät lisäpisteet ovat voimassa.",
    'A referee card is never in a formation, where a "have" sentence holds. '
    'Write "any time, give …".',
)
_OUTSIDE_FORMATION = fault(
    "outside-formation",
    "Only cards in a formation can have a bonus.",
    "Vain kuviossa olevalla kortilla voi olla lisäpisteitä.",
    'Only cards in a formation can have a bonus. Leave out "in …".',
)
NEVER_STAYS = futile(
    "never-stays",
    "This works only in a formation, and this event card never gets there.",
    "Tämä toimii vain kuviossa, eikä tämä tapahtumakortti koskaan päädy sinne.",
    "This works only in a formation, and this event card never gets there. "
    'Start the script with "stay.", or make it a referee card.',
)
NEVER_RUNS = futile(
    "never-runs",
    "This never runs: the attack has ended by then. Move it earlier.",
    "Tätä ei koskaan tehdä, koska hyökkäysvaihe on jo päättynyt. Siirrä se aiemmaksi.",
)
_NEVER_PLAYABLE = doubt(
    "never-playable",
    'This referee card can never be played: it needs a sentence such as "Play when …".',
    'Tätä erotuomarikorttia ei voi koskaan pelata. Lisää lause "Pelaa, kun …".',
    'This referee card can never be played: it needs a sentence with "when".',
)
_DECK_SEARCH = doubt(
    "deck-search",
    "Searching the whole of a shared deck shows the opposing hand by subtraction. "
    "Look at the top 5 cards, unless the card is only for own decks.",
    "Koko yhteisen pakan tutkiminen paljastaa, mitä vastustajalla on kädessään. "
    "Katso vain 5 ylintä korttia, ellei kortti ole tarkoitettu omille pakoille.",
    "Searching the whole of a shared deck shows the opposing hand by subtraction. "
    'Write "top 5" for "deck", unless the card is only for own decks.',
)
_SECOND_ABILITY = fault(
    "bad-wording",
    'A card has one ability at most. Join the two with "Choose one: …; or …".',
    'Kortilla voi olla vain yksi kyky. Yhdistä ne sanoilla "Valitse yksi: … tai …".',
)
_PLAIN = (tree.Whole, tree.This, tree.State)  # nothing in these needs a look


def flaws_of(sentences: Sequence[tree.Sentence | None], kind: str) -> list[Flaw]:
    """`None` is a sentence that could not be read, and so may have said anything."""
    stays = kind == "player" or None in sentences or stays_in(sentences)
    found = [
        flaw for each, known in starts(sentences, kind) for flaw in _in_sentence(each, known, stays)
    ]
    found += loops([each for each in sentences if isinstance(each, tree.When)], kind)
    abilities = [each for each in sentences if isinstance(each, tree.Ability)]
    found += [_SECOND_ABILITY.at(each.span) for each in abilities[1:]]
    said = {*map(type, sentences)}
    if kind == "referee" and said and said <= {tree.OnlyIf, tree.Cost, tree.Holds} and not found:
        found.append(_NEVER_PLAYABLE.at(sentences[0].span if sentences[0] else (0, 0)))
    outlasts = any(facts.outlasts for facts in _facts_in(sentences))
    found += over_too_soon([each for each in sentences if each], outlasts)
    # These would only echo a fault that has been told.
    return found or [
        flaw for each in sentences if each for flaw in pointless(each, kind, stays, outlasts)
    ]


def _facts_in(sentences: Iterable[tree.Sentence | None]) -> Iterator[tree.Facts]:
    nodes = (node for each in sentences if each for node in tree.walk(each))
    return (node.facts for node in nodes if isinstance(node, tree.Step) and not node.blocks)


def starts(
    sentences: Iterable[tree.Sentence | None], kind: str
) -> Iterator[tuple[tree.Sentence, Known]]:
    """What is known as each sentence starts. Only a card's own steps carry on from each other."""
    own = Known(kind)
    since: tree.Block = ()  # most cards have no later steps, so these are seldom gone through
    for sentence in sentences:
        if sentence is None:
            own, since = Known(kind, it=Referent("played")), ()
        elif isinstance(sentence, tree.Do):
            own, since = own.through(since), sentence.steps
            yield sentence, own
        else:
            is_trigger = isinstance(sentence, tree.When)
            yield sentence, Known(kind).at(sentence.moment) if is_trigger else Known(kind)  # type: ignore[union-attr]


def stays_in(sentences: Iterable[tree.Sentence | None]) -> bool:
    """Whether an event card's own steps can bring it into play."""
    return any(f.stays for f in _facts_in(each for each in sentences if isinstance(each, tree.Do)))


def is_dead(sentence: tree.Sentence, kind: str, stays: bool) -> bool:
    """Whether it works only in play, on a card that never is."""
    if isinstance(sentence, tree.Holds) and sentence.rule.holds_while_waiting:
        return False
    in_play = isinstance(sentence, tree.Have | tree.Holds | tree.Ability) or (
        isinstance(sentence, tree.When) and sentence.moment
    )
    return bool(in_play) and kind == "event" and not stays


def futility_of(step: tree.Step, known: Known) -> Flaw | None:
    flaw = declaring.futility(step, known)
    return None if flaw and tree.Roll() in tree.walk(step) else flaw  # a die would still be rolled


def _in_sentence(sentence: tree.Sentence, known: Known, stays: bool) -> Iterator[Flaw]:
    is_referee = known.kind == "referee"
    if is_dead(sentence, known.kind, stays):
        yield NEVER_STAYS.at(sentence.span)
    match sentence:
        case tree.OnlyIf(condition):
            yield from _in_terms([condition], known, Where.ONLY_IF)
        case tree.Have(cards=cards):
            if is_referee:
                yield _REFEREE_HAS.at(sentence.span)
            if isinstance(cards, tree.Group) and cards.zone != "formation":
                yield _OUTSIDE_FORMATION.at(cards.span)
            yield from _in_terms(tree.parts(sentence), known, Where.HAVE)
        case tree.Holds(rule=rule):
            yield from declaring.faults(rule, known)
            yield from filter(None, [misranked(rule)])
            # A rule about `them` is set up for each, so it need not remember them.
            is_for_each = getattr(rule, "cards", None) == tree.Them()
            terms = [sentence.condition, *tree.parts(rule)]
            yield from _in_terms(terms[:1] + terms[1 + is_for_each :], known, _where(rule))
        case tree.When(moment, condition, steps):
            if moment is None and not is_referee:
                yield _ANY_TIME.at(sentence.span)
            yield from _in_terms([moment, condition], known, Where.GUARD)
            yield from _in_block(steps, known)
        case tree.Ability(_, condition, steps):
            yield from _in_terms([condition], known, Where.GUARD)
            yield from _in_block(steps, known)
        case tree.Cost(steps):
            yield from _in_block(steps, known)
        case tree.Do(steps):
            if is_referee:
                yield NEEDS_A_MOMENT.at(steps[0].span)
            yield from _in_block(steps, known)


def _in_lasting(sentence: tree.Have | tree.Holds | tree.When, known: Known) -> Iterator[Flaw]:
    start = known.at(sentence.moment) if isinstance(sentence, tree.When) else known
    flaws = _in_sentence(sentence, start, stays=True)
    return (flaw for flaw in flaws if flaw.fault is not _REFEREE_HAS)


def _in_block(block: tree.Block, known: Known) -> Iterator[Flaw]:
    for step in block:
        if known.ended:
            yield NEVER_RUNS.at((step.span[0], block[-1].span[1]))
            known = known._replace(ended=False)
        if isinstance(step, Lasting):
            yield from _in_lasting(step.sentence, known)
            continue
        yield from declaring.faults(step, known)
        terms = [part for part in tree.parts(step) if not isinstance(part, tree.Step)]
        if not step.blocks:
            facts = step.facts
            cards = facts.picks or facts.acts_on
            terms += [cards] * (cards is not None and cards not in terms)  # type: ignore[list-item]
            whole_deck = isinstance(cards, tree.Group) and cards.zone == "deck" and not cards.top
            if cards and whole_deck and (facts.picks or facts.moves):
                yield _DECK_SEARCH.at(cards.span)
            if (
                isinstance(cards, tree.Group)
                and cards.rank
                and known.hides(cards, facts.team or "you")
            ):
                yield UNSEEN.at(cards.span)
            yield from filter(None, [futility_of(step, known)])
        for term in terms:
            yield from _in_terms([term], known, _where(term))
        for inner in step.blocks:
            yield from _in_block(inner, known)
        if step is not block[-1]:
            known = known.after(step)


def _where(term: tree.Node) -> Where:
    """A rule is read again and again, even if a step has imposed it."""
    if not isinstance(term, tree.Rule):
        return Where.STEP
    return Where.HAVE if term.settles_points else Where.RULE


def _in_terms(terms: Iterable[tree.Node | None], known: Known, where: Where) -> Iterator[Flaw]:
    for term in terms:
        for node in tree.walk(term) if term and type(term) not in _PLAIN else ():
            if isinstance(node, tree.It) and not (known.it and known.it.is_clear):
                yield _UNCLEAR_IT[known.it and known.it.how].at(node.span)
            yield from filter(None, [forbidden(node, where)])
