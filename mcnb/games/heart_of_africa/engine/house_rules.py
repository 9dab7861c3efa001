"""The teaching set, and what a table may change."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from mcnb.core.errors import Error
from mcnb.core.house_rules import from_file, limited
from mcnb.core.own_rules.in_play import NO_OWN_RULES, OwnRules
from mcnb.core.text import say
from mcnb.games.heart_of_africa.engine.components import Components
from mcnb.games.heart_of_africa.engine.components_file import MAX_PIECES, MAX_TARGET, read_components

TEACHING_FILE = Path(__file__).with_name("components.toml")
TEACHING_SET = read_components(tomllib.loads(TEACHING_FILE.read_text(encoding="utf-8")))


@dataclass(frozen=True, slots=True)
class HouseRules:
    target_score: int = limited(TEACHING_SET.target_score, 10, MAX_TARGET)  # HA-10.4 suggests 60 or 80
    round_limit: int = limited(0, 0, MAX_PIECES // 2)  # 0 is none
    fixed_layout: bool = False  # HA-2.1, HA-2.2
    components: Components = from_file(TEACHING_SET, read_components)  # noqa: RUF009 (it makes a field)
    own: OwnRules = NO_OWN_RULES

    @property
    def target(self) -> int:
        """The points that win: those of the components file, unless `target_score` was changed."""
        is_changed = self.target_score != TEACHING_SET.target_score
        return self.target_score if is_changed else self.components.target_score

    def check_players(self, count: int) -> None:
        box = self.components
        if count not in box.start:
            raise Error(
                say("players.count", game=box.title, count=count, low=min(box.start), high=max(box.start))
            )


def has_teaching_map(components: Components) -> bool:
    """Whether its regions, coasts and borders are those that our drawing of Africa shows."""
    ours, theirs = (
        {id: (region.coast, region.neighbours) for id, region in box.regions.items()}
        for box in (TEACHING_SET, components)
    )
    return ours == theirs
