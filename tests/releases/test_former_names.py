"""Former names do what they did, and the project does without them."""

import ast
import subprocess
import sys
from pathlib import Path

from engine.former import FORMER

ROOT = Path(__file__).parents[2]
PROGRAM = Path(__file__).with_name("program.py")


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_project_imports_no_former_name():
    former = set()
    for path in FORMER:
        module, _, name = path.partition(":")
        homes = {module, FORMER.get(module, module)}
        former |= {f"{home}.{name}" for home in homes} if name else {module}
    folders = ("bot", "cogs", "engine", "migrations", "tools", "benchmarks", "tests")
    files = {file for folder in folders for file in (ROOT / folder).rglob("*.py")} - {PROGRAM}
    assert {file: used for file in files if (used := former & {*imported_by(file)})} == {}
    assert "engine.referee" in former & {*imported_by(PROGRAM)}


def test_a_program_written_against_the_first_release_runs(tmp_path):
    ran = subprocess.run(
        [sys.executable, PROGRAM], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (ran.stderr, ran.stdout) == ("", "It all works.\n")
