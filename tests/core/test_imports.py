"""The modules of the core and the analysis can be read from the bottom up."""

from graphlib import TopologicalSorter

import grimp


def test_no_imports_go_in_a_circle_not_even_for_types_or_inside_a_function():
    graph = grimp.build_graph("mcnb", cache_dir=None)
    modules = graph.find_descendants("mcnb.core") | graph.find_descendants("mcnb.analysis")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    order = list(TopologicalSorter(imports).static_order())  # raises an error that names the circle
    assert order.index("mcnb.core.engine") < order.index("mcnb.core.game")
