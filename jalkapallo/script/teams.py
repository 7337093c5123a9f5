"""The ways to name a team, and a script as the other team would do it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from jalkapallo.script import tree

SIDE_OF: dict[str, tree.Side] = {
    "you": "your",
    "opponent": "opposing",
    "anyone": "any",
    "attacker": "attacking",
    "defender": "defending",
    "that": "that",
    "each": "each",
}
TEAM_OF: dict[str, tree.Who] = {
    side: team  # type: ignore[misc]
    for team, side in SIDE_OF.items()
    if side != "any"
}
BOTH: tuple[tree.Who, ...] = ("you", "opponent")
# Teams that are either of those two, as the match goes.
BY_ROLE: tuple[tree.Who, ...] = ("attacker", "defender", "that")
# The other team's side. "That team" has none that words can name.
RIVAL: dict[str, tree.Side] = {
    "your": "opposing",
    "opposing": "your",
    "attacking": "defending",
    "defending": "attacking",
}
_FIELDS = ("who", "side")


def teams_in(node: tree.Node) -> Iterator[str]:
    """Each team or side that is named in it."""
    for part in tree.walk(node):
        yield from (getattr(part, name) for name in _FIELDS if hasattr(part, name))


def renamed(node: tree.N, teams: Mapping[tree.Who, tree.Who]) -> tree.N:
    words: dict[str, str] = {}
    for old, new in teams.items():
        words |= {old: new, SIDE_OF[old]: SIDE_OF[new]}

    def rename(part: tree.Node) -> tree.Node:
        named = {name: getattr(part, name) for name in _FIELDS if hasattr(part, name)}
        part = tree.changed(part, **{name: words.get(word, word) for name, word in named.items()})
        return part.with_teams(words) if isinstance(part, tree.Step) else part

    return tree.rebuilt(node, rename)


def mirrored(node: tree.N) -> tree.N:
    """With you and your opponent in each other's place."""
    return renamed(node, {"you": "opponent", "opponent": "you"})
