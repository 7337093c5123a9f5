"""The words that a language puts around and between clauses."""

from collections.abc import Mapping
from typing import NamedTuple

from jalkapallo.script import tree


class Frames(NamedTuple):
    """Each `{}` is where a clause goes."""

    only_if: str
    when_played: str
    play_when: str
    or_play_when: str
    play_any_time: str
    or_play_any_time: str
    but_only_if: str
    first_that_fits: str
    whenever: str
    whenever_if: str
    so_long_as: str
    if_: str
    otherwise: str
    either: str
    in_any_case: str
    if_attack_goes_on: str
    may: Mapping[tree.Who, str]
    may_let: Mapping[tree.Who, str]
    if_yes: Mapping[tree.Who, str]
    if_no: Mapping[tree.Who, str]
    and_: str
    or_: str
    plus: str
    minus: str
    tag: str
