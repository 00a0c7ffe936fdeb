"""import-linter holds the layers, and this holds what it cannot: no circle of any modules."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under `TYPE_CHECKING` count. A `CycleError` names the modules."""
    graph = grimp.build_graph("driftdeck", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    assert set(TopologicalSorter(imports).static_order()) == graph.modules
