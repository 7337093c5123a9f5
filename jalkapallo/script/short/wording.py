"""Wording that the grammar can read, but that people would read in another way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import starts
from jalkapallo.script.findings import Finding, Span, Unreadable, error
from jalkapallo.script.known import Known
from jalkapallo.script.short.lexer import Word
from jalkapallo.script.short.source import Source
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.take import Return, Take

_NOUNS = ("KIND", "CARD")


def too_deep(span: Span) -> Unreadable:
    message = f"Blocks and brackets may be at most {limits.SCRIPT_DEPTH} deep."
    return Unreadable("script-too-deep", message, span)


def faults(sentence: tree.Sentence, source: Source) -> Iterator[Finding]:
    if isinstance(sentence, tree.Do | tree.When):
        yield from _in_block(sentence.steps, source, 0)
    elif isinstance(sentence, tree.Have) and (noun := _singular(sentence.cards, source)):
        plural = _in_the_plural(sentence.cards, noun, source)
        message = f'This would hold for every such card. Write "{plural} have", or "this has".'
        yield error("singular-group", message, sentence.cards.span)


def faults_in_context(
    sentences: Sequence[tree.Sentence | None], kind: str, source: Source
) -> Iterator[Finding]:
    """Those that depend on the kind of card, on its moment, or on what has been chosen."""
    words = source.text.lower()
    if kind != "referee" and "cancel" not in words and "other" not in words:
        return
    for sentence, start in starts(sentences, kind):
        if isinstance(sentence, tree.Do) and kind == "referee":
            yield _needs_a_moment(sentence, source)
        for step, known in start.along(
            sentence.steps if isinstance(sentence, tree.Do | tree.When) else ()
        ):
            yield from _after_what_is_known(step, known, source)


def _needs_a_moment(sentence: tree.Do, source: Source) -> Finding:
    steps = source.quote(*sentence.span)
    ways = f'"when opponent declares, {steps}" or "any time, {steps}"'
    if any(isinstance(node, Cancel) for node in tree.walk(sentence)):
        goal = any(word.type == "GOAL" for word in source.words(sentence))
        ways = f'"when opponent {"scores" if goal else "plays a card"}, {steps}"'
    return error(
        "wrong-kind", f"A referee card needs a moment. Write {ways}.", sentence.steps[0].span
    )


def _after_what_is_known(step: tree.Step, known: Known, source: Source) -> Iterator[Finding]:
    after_choice = known.it is not None and known.it.how in ("chosen", "by branch")
    if isinstance(step, Cancel) and known.moment and known.moment.name != "starts attack":
        last = source.words(step)[-1].type
        if last == "GOAL" and known.moment.name != "scores":
            message = f'There is no goal to cancel at "{known.moment.name}". Write "cancel" alone.'
            yield error("bad-cancel", message, step.span)
        elif last == "IT" and after_choice:
            message = (
                'After "choose", "it" is the chosen card. '
                'Write "cancel" alone to cancel the moment, or "remove it" for that card.'
            )
            yield error("bad-cancel", message, step.span)
    terms = (part for part in tree.parts(step) if after_choice and not isinstance(part, tree.Step))
    for node in (node for term in terms for node in tree.walk(term)):
        word = (
            source.words(node.excepted[0])[0]
            if isinstance(node, tree.Group) and node.excepted
            else None
        )
        if word and word.type == "OTHER":
            message = (
                'After "choose", "other" could mean either card. '
                'End the group with "except it" or "except this" instead.'
            )
            yield error("unclear-it", message, word.span)


def _in_block(block: tree.Block, source: Source, depth: int) -> Iterator[Finding]:
    for step in block:
        if depth > limits.SCRIPT_DEPTH:
            raise too_deep(step.span)
        if isinstance(step, If | May | Either):
            one, two = step.blocks
            yield from _in_block(one, source, depth + 1)
            yield from _in_block(two, source, depth + 1)
            last = (two or one)[-1]
            if step is not block[-1] and last.span[1] == step.span[1]:
                yield _open_block(step, last, block, source)
        elif isinstance(step, Remove | Return | Take | Give):
            if noun := _singular(step.cards, source):
                yield _singular_step(step, noun, source)
        elif isinstance(step, Draw | Discard):
            yield from _no_number(step, source)
        elif isinstance(step, Reveal):
            yield from _whose_hand(step, source)


def _open_block(step: tree.Step, last: tree.Step, block: tree.Block, source: Source) -> Finding:
    following = next(each for each in block if each.span[0] >= step.span[1])
    head = source.quote(step.span[0], last.span[0])
    inside, rest = source.quote(*last.span), source.quote(following.span[0], block[-1].span[1])
    message = (
        "It is unclear where the block ends. "
        f'Write "{head} ({inside}; {rest})" or "{head} ({inside}); {rest}".'
    )
    joint = source.words(tree.Node(span=(step.span[1], following.span[0])))[0]
    return error("unclear-block", message, joint.span)


def _singular(cards: tree.Cards, source: Source) -> Word | None:
    """The group's noun, if the group reads as one card."""
    if not isinstance(cards, tree.Group):
        return None
    words = source.words(cards)
    at = next(at for at, word in enumerate(words) if word.type in _NOUNS)
    nouns = [word for word in words[at : at + 2] if word.type in _NOUNS]
    return nouns[-1] if words[0].type == "ONE" or not any(map(source.is_plural, nouns)) else None


def _in_the_plural(group: tree.Node, noun: Word, source: Source) -> str:
    start = next(word for word in source.words(group) if word.type not in ("ONE", "OF")).start
    head = source.quote(start, noun.end) + ("" if source.is_plural(noun) else "s")
    return f"{head} {source.quote(noun.end, group.span[1])}".rstrip()


def _singular_step(step: Remove | Return | Take | Give, noun: Word, source: Source) -> Finding:
    verb = source.words(step)[0]
    cards = step.cards
    bonus = f" {source.quote(cards.span[1], step.span[1])}".rstrip()
    message = (
        "This would act on every such card. "
        f'For one, write "choose {source.quote(verb.end, cards.span[1])}; {verb.value} it{bonus}". '
        f'For all, write "{verb.value} {_in_the_plural(cards, noun, source)}{bonus}".'
    )
    return error("singular-group", message, cards.span)


def _no_number(step: Draw | Discard, source: Source) -> Iterator[Finding]:
    if source.text[step.amount.span[0]] not in "cC":
        return
    words = source.words(step)
    verb, noun = words[1:3] if words[0].type == "TEAM" else words[:2]
    if noun.type != "CARD":
        return
    if source.is_plural(noun):
        message = f'Say how many: "{verb.value} a card" or "{verb.value} 2 cards".'
        yield error("bad-wording", message, noun.span)
    elif verb.type == "DISCARD" and "the" in source.text[verb.end : noun.start].lower():
        message = (
            'Which card? Write "discard it" for the chosen or played card, '
            'or "discard a card" for any card in hand.'
        )
        start = source.text.index(source.text[verb.end : noun.start].strip(), verb.end)
        yield error("unclear-it", message, (start, noun.end))


def _whose_hand(step: Reveal, source: Source) -> Iterator[Finding]:
    owner = source.words(step)[-2]
    if owner.type == ("THEIR" if step.who == "you" else "YOUR"):
        message = (
            "A team can reveal only its own hand. "
            'Write "you reveal your hand" or "opponent reveals their hand".'
        )
        yield error("unclear-team", message, owner.span)
