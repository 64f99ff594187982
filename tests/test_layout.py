"""The shape of the source, beyond the layers that `make lint` holds."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("rollbook", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)  # a circle raises CycleError


def test_every_file_and_folder_that_the_architecture_names_exists():
    named = re.findall(
        r"`([\w./-]+(?:/|\.py|\.j2|\.js|\.json|\.txt))`", (ROOT / "docs/architecture.md").read_text("utf-8")
    )
    folders = [ROOT / name for name in ("src", "tests", "templates", "schemas", "benchmarks")]
    paths = [path.as_posix() for folder in folders for path in (folder, *folder.rglob("*"))]
    real = [name.rstrip("/") for name in named if not re.search("[A-Z]{4}", name)]
    assert [name for name in real if not any(path.endswith(f"/{name}") for path in paths)] == []
