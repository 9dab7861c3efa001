"""Charts as a host sends them to static/screen.js."""

import json
from collections.abc import Mapping

from mcnb.ui.charts import svg
from mcnb.ui.charts.traces import Spec

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def as_sent(spec: Spec) -> str:
    """JSON. An elastic chart comes with its drawing, and so needs no Plotly."""
    return _encode(spec | {"drawing": svg.draw_elastic(spec)} if spec.get("elastic") else spec)


def changed_charts(before: Mapping[str, Spec], now: Mapping[str, Spec]) -> dict[str, Spec | None]:
    """What a host sends to a page that has `before`. None stands for a chart that stays as it is."""
    return {name: None if before.get(name) == spec else spec for name, spec in now.items()}
