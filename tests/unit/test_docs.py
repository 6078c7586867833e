"""The examples in the package and in the manual run, and show what they claim to."""

import doctest
import importlib
import os
import pkgutil
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import basic_rummy
from basic_rummy.rules import OPTIONS, PRESETS

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
MODULES = [module.name for module in pkgutil.walk_packages(basic_rummy.__path__, "basic_rummy.")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def run_python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_packages_doctests():
    results = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "(?:python|pycon)")], ids=lambda page: page.name
)
def test_the_python_examples_of_a_page(page, tmp_path, monkeypatch):
    """A page's blocks run in order and share their names. One that starts `# name.py` is also saved as that file."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "__main__"}
    for block in blocks(page, "(?:python|pycon)"):
        if block.startswith(">>>"):
            examples = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
            names = examples.globs
        else:
            if file := re.match(r"# (\w+\.py)\n", block):
                Path(file[1]).write_text(block, encoding="utf-8")
            exec(compile(block, str(page), "exec"), names)


def test_the_example_bot_plays_in_the_arena_by_the_command_shown(tmp_path):
    page = ROOT / "docs/python.md"
    [source] = [block for block in blocks(page, "python") if block.startswith("# my_bot.py")]
    (tmp_path / "my_bot.py").write_text(source, encoding="utf-8")
    commands = [line for block in blocks(page, "sh") for line in block.splitlines() if "arena my_bot:" in line]
    assert commands
    for command in commands:
        assert "ratio" in run_python(tmp_path, "-m", "basic_rummy", *shlex.split(command)[1:], "--deals=5")


def test_the_rules_page_names_every_house_rule_and_preset():
    text = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert [name for name in [*OPTIONS, *PRESETS] if f"`{name}`" not in text] == []
