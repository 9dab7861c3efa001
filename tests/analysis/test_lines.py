"""The lines of a tree, and two of them side by side."""

import mcnb
from mcnb.analysis.lines import compare, lines_of, with_ancestors
from tests.games.tables import place, play_out, play_until, player, table


def start(**keys):
    return table(player("factories:4"), player("raw-materials:1"), **keys)


def branch(game, node, *places):
    game.go_to(node)
    return place(game, *places).current


def test_later_forks_come_first_and_a_line_is_followed_by_its_own_branches():
    game = start()
    branch(game, 0, "intrigue", "intrigue", "colonies")  # nodes 1 to 3
    branch(game, 0, "colonies", "colonies")  # 4, 5
    branch(game, 2, "industries")  # 6
    branch(game, 4, "intrigue")  # 7
    lines = lines_of(game.tree)
    assert [(line.nodes, line.depth) for line in lines] == [
        ([0, 1, 2, 3], 0),
        ([6], 3),
        ([4, 5], 1),
        ([7], 2),
    ]
    assert [line.nodes[0] for line in with_ancestors(lines, lines[3])] == [0, 4, 7]


def test_two_lines_part_at_the_first_move_that_differs_and_share_their_times_until_then():
    game = start()
    first = branch(game, 0, "intrigue", "intrigue", "colonies")
    second = branch(game, 1, "colonies")
    comparison = compare(game.tree, first, second)
    assert (comparison.fork.node, comparison.partings) == (1, [2, second])
    assert [[point.time for point in course] for course in comparison.courses] == [
        [1, 1.25, 1.5, 1.75],
        [1, 1.25, 1.5],
    ]
    assert [point.node for point in comparison.finishes] == [2, second]


def test_a_finished_line_is_compared_with_a_shorter_one_at_the_last_round_start_of_both():
    game = start()
    play_out(game, 1)
    first = game.current
    game.go_to(0)
    play_until(game, lambda game: game.state.round == 3 and game.decision.kind != "place", 2)
    comparison = compare(game.tree, first, game.current)
    assert [point.time for point in comparison.finishes] == [3, 3]
    for course in comparison.courses:
        assert all(point.state == game.tree.state_at(point.node) for point in course)


def test_the_chart_overlays_what_the_exchange_paid_in_each_line():
    game = start(rules={"privileges": False})
    for name, sector in (("<b>Up</b> $5$", "factories"), ("Down", "transport")):
        branch(game, 0, f"exchange {sector}", "industries", f"exchange {sector}", "industries")
        game.name_line(name)
    figure = mcnb.lines_chart(game, *game.lines, "cash", player="Yellow")
    # Twice 4 − 1 is paid out; twice 0 − 4 takes all of the 7 M.
    assert [trace.y for trace in figure.data[:2]] == [(7, 13), (7, 0)]
    assert figure.layout.shapes[0].x0 == 1
    assert "&lt;b&gt;Up&lt;/b&gt; &#36;5&#36;" in figure.data[0].hovertext[0]
    assert "<b>Up" not in figure.layout.title.text + figure.data[0].name
