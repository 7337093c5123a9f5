"""What an agent sees of a match with certain cards, and what its actions mean."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np

from jalkapallo import limits
from jalkapallo.engine.match import View
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.steps.branch import Either
from jalkapallo.engine.steps.sideline import Sideline
from jalkapallo.rl.actions import Actions, moves_by_action, moves_of_cards_in_play
from jalkapallo.rl.observation import Observer


class Encoding:
    def __init__(self, in_match: MatchCards) -> None:
        pieces = in_match.every_piece()
        self.card_ids = tuple(sorted({piece.id for piece in pieces}))
        # A formation has no limit but the cards that there are.
        places = sum(piece.card.kind != "referee" for piece in pieces)
        places += limits.MADE_CARDS * in_match.named.makes
        steps = (step for program in {piece.program for piece in pieces} for step in program.code)
        options = max((len(step.skips) for step in steps if isinstance(step, Either)), default=2)
        abilities = sorted({piece.id for piece in pieces if piece.program.ability})
        sidelined = sum(Sideline in map(type, piece.program.code) for piece in pieces)
        self.actions = Actions(
            {
                team: moves_by_action(team, self.card_ids, places, options)
                + moves_of_cards_in_play(team, abilities, sidelined)
                for team in TEAMS
            }
        )
        self._observer = Observer(self.card_ids)

    def observe(self, view: View) -> dict[str, Any]:
        numbers = self.actions.numbers[view.team]
        mask = np.zeros(len(numbers), np.int8)
        mask[[numbers[move] for move in view.legal_moves]] = 1
        return {"observation": self._observer(view), "action_mask": mask}


encoding_of = functools.lru_cache(maxsize=8)(Encoding)
