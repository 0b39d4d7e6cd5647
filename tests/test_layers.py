"""Imports inside helpers/ run downward only, and everything that is imported is declared."""

import ast
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT, copy_course


def lint_imports(root):
    program = Path(sysconfig.get_path("scripts"), "lint-imports")
    command = [program, "--no-cache", "--config", ROOT / ".importlinter"]
    return subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")


def test_the_layers_hold():
    result = lint_imports(ROOT)
    assert result.returncode == 0, result.stdout


def test_an_import_from_a_higher_layer_is_found(tmp_path):
    (copy_course(tmp_path) / "helpers/providers/new.py").write_text("import helpers.replay.player")
    assert "helpers.providers.new -> helpers.replay.player" in lint_imports(tmp_path).stdout


def test_every_imported_package_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["hub"] + extras["deep-agents"]
    declared = {canonicalize_name(Requirement(text).name) for text in wanted}
    imported = set()
    for path in [*ROOT.glob("helpers/**/*.py"), *ROOT.glob("solutions/*/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    imported -= {*sys.stdlib_module_names, "helpers", "langchain_huggingface"}  # The local extra.
    imported.discard("assistant")  # The exported project, which lesson 28 writes.
    providers = packages_distributions()
    undeclared = {
        name for name in imported if not declared & set(map(canonicalize_name, providers[name]))
    }
    assert not undeclared
