"""The modules can be read from the bottom up."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_no_imports_go_in_a_circle_not_even_for_types_or_inside_a_function():
    graph = grimp.build_graph("mcnb", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises an error that names the circle
    assert order.index("mcnb.core.engine") < order.index("mcnb.core.game")


def test_the_first_page_needs_no_numpy():
    code = "import sys, mcnb; mcnb.Dashboard(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
