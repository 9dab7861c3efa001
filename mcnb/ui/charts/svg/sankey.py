"""Flows between columns of nodes, in a chart's SVG."""

from mcnb.ui import theme
from mcnb.ui.charts.svg.axes import Plot
from mcnb.ui.charts.svg.canvas import nth
from mcnb.ui.charts.traces import Spec


def draw_sankey(plot: Plot, trace: Spec) -> None:
    node, link, canvas = trace["node"], trace["link"], plot.canvas
    links = list(zip(link["source"], link["target"], link["value"], strict=True))
    columns = _columns(links)
    sizes = {
        each: max(sum(flow[2] for flow in links if flow[end] == each) for end in (0, 1))
        for column in columns
        for each in column
    }
    pad, thickness, height = node.get("pad", 20), node.get("thickness", 20), plot.bottom - plot.top
    pad = min(pad, height / 2 / max(map(len, columns), default=1))
    totals = [sum(map(sizes.__getitem__, column)) or 1 for column in columns]
    scale = min(((height - pad * (len(c) - 1)) / t for c, t in zip(columns, totals, strict=True)), default=0)
    corners = {}
    for number, (column, total) in enumerate(zip(columns, totals, strict=True)):
        x = plot.left + (plot.right - plot.left - thickness) * number / (len(columns) - 1)
        y = plot.top + (height - total * scale - pad * (len(column) - 1)) / 2
        for each in column:
            corners[each] = x, y
            y += sizes[each] * scale + pad

    leaving, arriving = ({each: y for each, (_, y) in corners.items()} for _ in range(2))
    for number in sorted(range(len(links)), key=lambda n: (corners[links[n][0]][1], corners[links[n][1]][1])):
        source, target, value = links[number]
        left, right, width = corners[source][0] + thickness, corners[target][0], value * scale
        start, end, middle = leaving[source] + width / 2, arriving[target] + width / 2, (left + right) / 2
        path = (
            f"M{left:.1f} {start:.1f}C{middle:.1f} {start:.1f} {middle:.1f} {end:.1f} {right:.1f} {end:.1f}"
        )
        canvas.stroke(path, {"color": nth(link.get("color", theme.GRID), number), "width": width})
        canvas.spot((middle, (start + end) / 2), {"hovertext": link.get("label")}, number)
        leaving[source] += width
        arriving[target] += width
    for each, (x, y) in corners.items():
        canvas.box((x, y), (x + thickness, y + sizes[each] * scale), {"color": node.get("color")}, each)
        across, side = (x - 4, "middle left") if each in columns[-1] else (x + thickness + 4, "middle right")
        font = trace.get("textfont", {}) | {"shadow": "auto"}
        canvas.text((across, y + sizes[each] * scale / 2), nth(node.get("label"), each) or "", side, font)


def _columns(links: list[tuple[int, int, float]]) -> list[list[int]]:
    """A node stands to the right of all that flow into it, and in the last column if nothing leaves it."""
    depths = dict.fromkeys(sorted({each for flow in links for each in flow[:2]}), 0)
    for _ in depths:
        for source, target, _value in links:
            depths[target] = max(depths[target], depths[source] + 1)
    sources, last = {source for source, _, _ in links}, max(depths.values(), default=0)
    depths = {each: depth if each in sources else last for each, depth in depths.items()}
    return [[each for each in depths if depths[each] == depth] for depth in sorted(set(depths.values()))]
