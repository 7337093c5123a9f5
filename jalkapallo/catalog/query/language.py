"""The search language: its grammar, and how its parts combine."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedCharacters, UnexpectedToken

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.query import terms as query_terms
from jalkapallo.catalog.query.order import Order
from jalkapallo.catalog.query.terms import BadTerm, Test, Word
from jalkapallo.errors import Problem, QueryError, check_type

_GRAMMAR = r"""
start: either?
?either: both (_OR both)*
?both: term (_AND? term)*
?term: NOT term -> negated
     | OPEN either ")" -> group
     | WORD OPERATOR (VALUE | QUOTED) -> keyed
     | "!" (WORD | QUOTED) -> exact
     | (WORD | QUOTED) -> bare

// A word of the language is one only where it stands alone, and `not` only before a key or bracket.
_OR.2: /or(?![^\s("“”„])/i
_AND.2: /and(?![^\s("“”„])/i
NOT.2: /[-−–]/ | /not(?=\s*\(|\s+[\w-]+\s*(!=|[:=<>≤≥≠]))/i
OPEN: "("
OPERATOR.2: /!=|[<>]=?|==?|[:≤≥≠]/
QUOTED.2: /["“”„][^"“”„]*["“”]/ | /'[^']*'(?![^\s)])/
WORD: /(?!!|(or|and)(?![^\s("“”„]))([^\s()"“”„:=<>≤≥≠!]|!(?!=))+/i
VALUE: /[^\s()"“”„:=<>≤≥≠]+/
%ignore /\s+/
"""
_QUOTES = '"“”„'
_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!=", "==": "="}


def search(
    cards: Iterable[Card], query: str, rules: Legality | None = None, lang: str = "en"
) -> list[Card]:
    """The cards that match, in the order that the query asks for or else as they came."""
    check_type("query", query, str, "text")
    order = Order(lang)
    try:
        test = _test(_parse(query), order, rules, depth=0, negated=False)
    except BadTerm as bad:
        raise QueryError([_problem(query, bad)]) from None
    return order.apply(filter(test, cards))


@functools.cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _parse(query: str) -> Tree[Token]:
    if len(query) > limits.QUERY_LENGTH:
        raise BadTerm(
            "limit",
            f"The query is longer than the limit of {limits.QUERY_LENGTH:,} characters.",
            Word("", limits.QUERY_LENGTH, len(query)),
        )
    steps = _parser().parse_interactive(query)
    seen: list[Token] = []
    try:
        seen.extend(steps.iter_parse())
        tree: Tree[Token] = steps.feed_token(Token("$END", ""))
    except UnexpectedCharacters as error:
        at = error.pos_in_stream or 0
        raise _unexpected(Word(query[at], at, at + 1), seen) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise _unfinished(seen) from None
        before = [token for token in seen if token is not error.token]
        raise _unexpected(_word(error.token), before) from None
    return tree


def _unexpected(found: Word, before: list[Token]) -> BadTerm:
    if len(found.text) == 1 and found.text in _QUOTES:
        return BadTerm("query-syntax", 'This quote is never closed. End the text with ".', found)
    if before and before[-1].type == "OPERATOR":
        if before[-1] + found.text in ("=>", "=<"):
            message = f'The sign comes first. Did you mean "{found.text}="?'
            return BadTerm("query-syntax", message, found)
        return _unfinished(before)
    if found.text == ")":
        if _unclosed(before):
            return _unfinished(before)
        return BadTerm("query-syntax", "This bracket closes nothing. Take it out.", found)
    return BadTerm(
        "query-syntax",
        f'"{found.text}" cannot stand here. Write a term such as attack>=4 or kind:player, '
        "or put the text in quotes.",
        found,
    )


def _unfinished(tokens: list[Token]) -> BadTerm:
    last = _word(tokens[-1])
    if tokens[-1].type == "OPERATOR":
        message = f'A value must follow "{tokens[-2]}{last.text}", as in attack>=4 or kind:player.'
        return BadTerm("query-syntax", message, last)
    if tokens[-1].type in ("WORD", "VALUE", "QUOTED", "RPAR"):
        bracket = _word(_unclosed(tokens)[-1])
        return BadTerm("query-syntax", 'This bracket is never closed. Add a ")".', bracket)
    message = f'Something must follow "{last.text}". To search for it, put it in quotes.'
    return BadTerm("query-syntax", message, last)


def _unclosed(tokens: list[Token]) -> list[Token]:
    brackets = []
    for token in tokens:
        if token.type == "OPEN":
            brackets.append(token)
        elif token.type == "RPAR":
            brackets.pop()
    return brackets


def _test(
    tree: Tree[Token], order: Order, rules: Legality | None, *, depth: int, negated: bool
) -> Test | None:
    """What a card must pass, or `None` for a part that only sorts."""
    words = [_word(child) for child in tree.children if isinstance(child, Token)]
    match tree.data:
        case "bare":
            return query_terms.bare(words[0])
        case "exact":
            return query_terms.exact(words[0])
        case "keyed":
            key, sign, value = words
            sign = sign._replace(text=_SIGNS.get(sign.text, sign.text))
            if not order.takes(key):
                return query_terms.keyed(key, sign, value, also=Order.KEYS, rules=rules)
            if negated or sign.text not in ":=":
                message = "Sorting cannot be negated or compared. Write order:cost direction:desc."
                raise BadTerm("query-syntax", message, key)
            order.add(key, value)
            return None
        case "group" | "negated":
            depth += 1
            negated |= tree.data == "negated"
            if depth > limits.NESTING:
                message = f"The query is nested deeper than the limit of {limits.NESTING}."
                raise BadTerm("limit", message, words[0])
    parts = [child for child in tree.children if isinstance(child, Tree)]
    tests = [
        test for part in parts if (test := _test(part, order, rules, depth=depth, negated=negated))
    ]
    if len(tests) < 2 and tree.data != "negated":
        return tests[0] if tests else None
    if tree.data == "either":
        return lambda card: any(test(card) for test in tests)
    wanted = tree.data != "negated"
    return lambda card: all(test(card) for test in tests) == wanted


def _word(token: Token) -> Word:
    start = token.start_pos or 0
    quoted = token.type == "QUOTED"
    return Word(token[1:-1] if quoted else str(token), start, start + len(token), quoted)


def _problem(query: str, bad: BadTerm) -> Problem:
    line = query.replace("\n", " ").replace("\r", " ")
    return Problem(
        code=bad.code,
        message=bad.message,
        file="query",
        line=1,
        column=bad.word.start + 1,
        excerpt=(line, bad.word.start, bad.word.end),
    )
