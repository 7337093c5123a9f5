"""A match behind PettingZoo's agent-environment cycle."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from jalkapallo.engine.access import cards_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Move, team_number
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import MalformedMove, UsageError, printable
from jalkapallo.lab.running.fixture import Fixture, match_seed
from jalkapallo.render.commentary.lines import as_text, commentary
from jalkapallo.rl.encoding import encoding_of
from jalkapallo.rl.observation import LARGEST


class Environment(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012 (PettingZoo's own attribute)
        "name": "jalkapallo_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, fixture: Fixture, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise UsageError(f'The render mode is "ansi", "human" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self.possible_agents = [team.value for team in TEAMS]
        self._fixture = fixture
        self._seed, self._resets = seed_or_drawn(None), 0
        self._printed = 0
        self.match: Match = fixture.kick_off(0)

        self._encoding = encoding_of(cards_of(self.match))
        self._actions, self.card_ids = self._encoding.actions, self._encoding.card_ids
        shape = self.observe("home")["observation"].shape
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def moves(self, agent: str) -> tuple[Move, ...]:
        """What each of the agent's actions means."""
        return self._actions.moves[TEAMS[team_number(agent)]]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With a seed, deal as `Match` does with it. Later resets without one follow from it."""
        if seed is None:
            self._resets += 1
            self.match = self._fixture.kick_off(match_seed(self._seed, self._resets))
        else:
            self._seed, self._resets = seed_or_drawn(seed), 0
            self.match = self._fixture.kick_off(self._seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection: str = self.agents[0]
        self._printed = 0
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._encoding.observe(self.match.view(agent))

    def step(self, action: Any) -> None:
        """Raises `IllegalMove`, and changes nothing, if the mask does not allow the action."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:  # a wrapper may set either
            self._was_dead_step(action)
            return
        moves = self.moves(agent)
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(moves):
            raise MalformedMove(f"An action is 0 to {len(moves) - 1}, not {action!r:.40}.")
        self.match.play(moves[number])
        self._go_on()

    def _go_on(self) -> None:
        match = self.match
        if match.to_act is not None:
            self.agent_selection = match.to_act.value
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            if match.winner is not None:
                self.rewards = {agent: 1 if agent == match.winner else -1 for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        told = as_text(commentary(self.match))
        lines = [printable(line) for line in told]
        if self.render_mode == "ansi":
            return "\n".join(lines)
        for line in lines[self._printed :]:
            print(line)
        self._printed = len(lines)
        return None

    def close(self) -> None:
        """There is nothing to release."""
