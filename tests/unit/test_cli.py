import io
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from basic_rummy import Rules, bots, coach
from basic_rummy.cli import main
from basic_rummy.cli.terminal import progress_bar
from basic_rummy.match import Match, Seat
from basic_rummy.record import Record

ROOT = Path(__file__).parents[2]
OWN_BOTS = """
import os

class Chatty:
    def choose(self, view):
        print("thinking")
        return view.legal_moves()[0]

class Cheat:
    def choose(self, view):
        return "discard AS"

class Crash:
    def choose(self, view):
        os._exit(1)
"""


@pytest.fixture
def command(capsys):
    def command(*arguments):
        return (main(list(map(str, arguments))), *capsys.readouterr())

    return command


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    return tmp_path


def run_in(folder, *arguments, **settings):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | settings
    return subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)


def arena_in(folder, *arguments, start_method="spawn"):
    program = f"import multiprocessing as m, basic_rummy.cli as c; m.set_start_method({start_method!r}); exit(c.main())"
    return run_in(folder, sys.executable, "-P", "-c", program, "arena", *arguments, PYTHONPATH=str(ROOT / "py"))


def saved_match(path, seats=(Seat("Zoë"), Seat("Heron", "casual")), finished=2):  # noqa: B008
    match, bot = Match(Rules(), seats, deals=5, seed=4), bots.create("beginner")
    for _ in range(finished):
        deal = match.next_deal()
        while deal.result is None:
            deal.play(bot.choose(deal.view(deal.turn)))
    match.next_deal().play("draw")
    path.write_text(Record(match).dumps(), encoding="utf-8")
    return match


def test_arena_prints_the_same_figures_as_text_and_as_json(command):
    arguments = ["arena", "casual", "beginner", "--deals", 8, "--players", 3, "--workers", 1]
    (code, text, progress), figures = command(*arguments), json.loads(command(*arguments, "--json")[1])
    assert code == 0
    assert "casual against beginner, 3 players, basic rules" in text
    assert "Points ratio  {value:.2f} [{low:.2f} to {high:.2f}]".format(**figures["ratio"]) in text
    assert f"{figures['opponent']['wins']['value']:.1%}" in text
    assert "8/8 deals" in progress


def test_house_rules_change_the_preset(command):
    arguments = ["arena", "casual", "casual", "--deals=1", "--workers=1", "--preset=Block Rummy"]
    arguments += ["--discard-to-go-out", "--ace-value=15", "--scoring=penalty"]
    rules = Rules(empty_stock="end", ace_value=15, scoring="penalty")
    assert json.loads(command(*arguments, "--json")[1])["rules"] == rules.to_dict()
    assert "(ace value: 15; empty stock: end the deal; scoring: lowest total wins)" in command(*arguments)[1]


@pytest.mark.parametrize(
    ("option", "message"),
    [("--preset=gin", "no preset 'gin'"), ("--players=9", "from 2 to 6"), ("--deals=-1", "deals")],
)
def test_a_bad_option_gives_one_line_and_fails(command, option, message):
    code, out, error = command("arena", "casual", "casual", option)
    assert (code, out, error.count("\n")) == (1, "", 1)
    assert message in error


def test_progress_on_a_terminal_stays_on_one_line(monkeypatch):
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda self: True})()
    monkeypatch.setattr(sys, "stderr", terminal)
    with progress_bar(3, "deals") as progress:
        for done in 1, 2, 3:
            progress(done)
    assert "#] 3/3 deals" in terminal.getvalue()
    assert terminal.getvalue().count("\n") == 1


def test_spawned_workers_find_a_bot_in_the_current_folder_and_its_prints_leave_the_json_whole(folder):
    done = arena_in(folder, "own:Chatty", "casual", "--deals=2", "--workers=2", "--json")
    assert json.loads(done.stdout)["challenger"]["name"] == "own:Chatty"
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("bot", "message"),
    [("own.py:Cheat", "The bot own.py:Cheat played 'discard AS'"), ("own:Crash", "died while playing casual against")],
)
def test_a_fault_in_a_worker_stops_the_run_and_is_named(folder, bot, message):
    done = arena_in(folder, "casual", bot, "--workers=2")
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_works_outside_the_checkout(folder, source):
    project, wheels, home = folder / "project", folder / "wheels", folder / "venv"
    shutil.copytree(ROOT / "py/basic_rummy", project / "py/basic_rummy", ignore=shutil.ignore_patterns("__pycache__"))
    for file in [ROOT / "pyproject.toml", *ROOT.glob("*.md")]:
        shutil.copy(file, project)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    steps = []
    if source == "git":
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        steps += [[*git, "init"], [*git, "add", "."], [*git, "commit", "-m", "Copy"]]
    location = f"git+{project.as_uri()}" if source == "git" else project
    venv.create(home, symlinks=os.name != "nt")
    steps += [
        [*pip, "wheel", "--no-index", "--no-build-isolation", "--wheel-dir", wheels, location],
        [*pip, "--python", home, "install", "--no-index", "--find-links", wheels, "basic-rummy"],
    ]
    for step in steps:
        done = run_in(project, *step)
        assert done.returncode == 0, done.stderr
    script = home / ("Scripts" if os.name == "nt" else "bin") / "basic-rummy"
    done = run_in(folder, script, "arena", "expert", "own:Chatty", "--deals=2", "--json")
    assert json.loads(done.stdout)["deals"] == 2, done.stderr


def test_review_gives_the_coachs_review_of_each_finished_deal(command, tmp_path):
    match = saved_match(file := tmp_path / "match.json")
    reviews = [coach.review(deal, 0) for deal in match.deals[:2]]
    assert json.loads(command("review", file, "--json")[1]) == {
        "seat": 0,
        "name": "Zoë",
        "deals": [{"deal": number, **review.to_dict()} for number, review in enumerate(reviews, 1)],
    }
    text = command("review", file)[1]
    assert all(f"Accuracy {review.accuracy:.0f}%" in text for review in reviews)
    faults = [fault for review in reviews for fault in review.costliest]
    assert faults
    assert all(fault.best_text in text and fault.reason in text for fault in faults)


def test_review_of_one_deal_from_another_seat(command, tmp_path):
    match = saved_match(file := tmp_path / "match.json")
    shown = json.loads(command("review", file, "--deal=2", "--seat=1", "--json")[1])
    assert shown["deals"] == [{"deal": 2, **coach.review(match.deals[1], 1).to_dict()}]


def test_review_prints_suits_whatever_the_code_page(tmp_path):
    saved_match(tmp_path / "match.json")
    settings = {"PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": "cp1252"}
    done = run_in(tmp_path, sys.executable, "-m", "basic_rummy", "review", "match.json", **settings)
    assert "Zoë" in done.stdout
    assert set(done.stdout) & set("♣♦♥♠")


def test_a_reader_that_leaves_early_causes_no_traceback(tmp_path):
    saved_match(file := tmp_path / "match.json")
    arguments = [sys.executable, "-m", "basic_rummy", "review", file]
    with subprocess.Popen(arguments, cwd=ROOT / "py", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()


@pytest.mark.parametrize("options", [[], ["--seat=0"], ["--seat=0", "--json"]])
def test_a_name_cannot_control_the_terminal(command, tmp_path, options):
    name = "A\x1b[2J\x9b\r\u202e\ud800\nB"
    saved_match(file := tmp_path / "match.json", [Seat(name), Seat(name)], finished=1)
    _, out, error = command("review", file, *options)
    assert "[2J" in out + error
    assert "\nB" not in out + error
    assert (out + error).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("finished", "options", "message"),
    [
        (1, ["--deal=2"], "Deal 2 is not over"),
        (1, ["--deal=0"], "The deal must be a whole number from 1 to 2"),
        (1, ["--seat=2"], "The seat must be a whole number from 0 to 1"),
        (0, [], "No deal of this match is over"),
    ],
)
def test_review_says_what_cannot_be_reviewed(command, tmp_path, finished, options, message):
    saved_match(file := tmp_path / "match.json", finished=finished)
    code, out, error = command("review", file, *options)
    assert (code, out) == (1, "")
    assert message in error


@pytest.mark.parametrize(
    ("name", "message"), [("missing", "Cannot read"), (".", "Cannot read"), ("own.py", "not valid JSON")]
)
def test_review_names_a_file_that_it_cannot_open(command, folder, name, message):
    code, _, error = command("review", folder / name)
    assert code == 1
    assert message in error
    assert str(folder / name) in error
