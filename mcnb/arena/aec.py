"""A game as a PettingZoo environment. No other module needs the extra `rl`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mcnb.analysis.runaway import Limit, Runaway
from mcnb.analysis.starts import Start
from mcnb.arena import say
from mcnb.arena.policies import Choosing, Coder, Observation, Policy, PolicyBot
from mcnb.core import typed
from mcnb.core.chance import Chance, checked_seed, keyed_numbers
from mcnb.core.errors import Error
from mcnb.core.game import Game, View
from mcnb.core.own_rules.in_play import with_names
from mcnb.core.scores import win_shares

RENDER_MODES = ["ansi"]


class Environment(AECEnv):  # type: ignore[misc]
    """It plays on a bare state, which is quick. A `Game` with events is made only when it is asked for."""

    def __init__(self, start: Start, rules: Any, render_mode: str | None, lang: str) -> None:
        self._start, self._engine, self._lang = start, start.engine, lang
        self._rules = with_names(rules, start.names)
        self._coder = Coder(start.engine, len(start.names), rules)
        self.action_names, self.observation_names = self._coder.names, tuple(self._coder.encoding.fields)
        self.metadata = {"name": start.engine.name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in range(len(start.names))}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._next_seed = checked_seed(None)
        self.reset()

    def _new_observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(-np.inf, np.inf, (len(self.observation_names),), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def _seat(self, agent: str) -> int:
        return typed.one_of(agent, self._seats)

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A `seed` deals as in `mcnb.new_game`, and decides the later games that are given none."""
        self._seed = self._next_seed if seed is None else checked_seed(seed)
        high, low = keyed_numbers(f"{self._seed}/next game", 2)
        self._next_seed = high << 31 ^ low
        self._state = self._engine.setup(len(self._seats), self._rules, Chance(self._seed))
        self._limit = Limit(self._engine)
        self._game: Game | None = None
        self._unrecorded: list[Any] = []  # the moves that `_game` lacks
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._offer(self._engine.advance(self._state))

    def observe(self, agent: str) -> Observation:
        if agent == self.agent_selection:
            return self._coder.observation(self._state, self._seats[agent], self._choosing)
        return self._coder.observation(self._state, self._seat(agent), None)

    def step(self, action: Any) -> None:
        """Raises `Error`, and changes nothing, for an action that is masked."""
        if self._choosing is None:
            if action is not None or not self.agents:
                raise Error(say("env.over"))
            self._was_dead_step(None)
        elif len(left := self._choosing.take(action)) == 1:
            self._unrecorded += left
            self._offer(self._engine.play(self._state, left[0]))

    def _offer(self, options: tuple[Any, ...]) -> None:
        if not options:
            return self._end(self.terminations)
        try:
            self._limit.count(self._state)
        except Runaway:
            return self._end(self.truncations)
        seat = self._state.agenda[-1].seat
        self.agent_selection = self.possible_agents[seat]
        self._choosing: Choosing | None = Choosing(self._coder, seat, options)
        return None

    def _end(self, flags: dict[str, bool]) -> None:
        scores = self._engine.scores(self._state)
        for agent, score, share in zip(self.agents, scores, win_shares(scores), strict=True):
            flags[agent], self.rewards[agent] = True, share * (flags is self.terminations)
            self.infos[agent] = {"points": score.total, "rank": score.rank}
        self._accumulate_rewards()
        self.agent_selection, self._choosing = self.agents[0], None

    def _recorded(self) -> Game:
        game = self._game = self._game or self._start.deal(self._rules, self._seed)
        for move in self._unrecorded:
            game.play(self._engine.write_move(move, game.players))
        self._unrecorded = []
        return game

    @property
    def game(self) -> Game:
        """A copy of the game so far, with all its secrets."""
        return self._recorded().copy()

    def view(self, agent: str | None = None) -> View:
        """What an agent knows; by default, the one to move."""
        return self._recorded().seat_view(self._seat(self.agent_selection if agent is None else agent))

    def actions_for(self, move: str) -> list[int]:
        """The actions that play a move of the agent to move, such as a bot's. Raises `IllegalMove`."""
        game = self._recorded()
        legal = game.tree.legal_move(game.current, move)
        if self._choosing is None:
            raise Error(say("env.over"))
        return self._choosing.actions_for(legal)

    def bot(self, policy: Policy) -> PolicyBot:
        """A function from an observation to an action, as a bot for this game and number of players."""
        return PolicyBot(self._coder, policy)

    def render(self) -> str | None:
        """What an onlooker has seen happen in this round."""
        if self.render_mode is None:
            return None
        events = self._recorded().seat_view(None).events
        return "\n".join(event.text(self._lang) for event in events if event.round == self._state.round)

    def close(self) -> None:
        """It holds nothing that must be freed."""
