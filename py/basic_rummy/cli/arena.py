"""`basic-rummy arena`."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Final

from basic_rummy import arena, bots
from basic_rummy.arena import Measured, Report
from basic_rummy.cli import house_rules
from basic_rummy.cli.terminal import progress_bar

SUMMARY: Final = "play one bot against another, on the same cards from every seat"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(command=run)
    parser.add_argument("challenger", help=f"{', '.join(bots.LEVELS + bots.BASELINES)}, or your own as module:Class")
    parser.add_argument("opponent", help="the bot in all the other seats")
    parser.add_argument("--deals", type=int, default=1000, help="each is played from every seat (default: 1000)")
    parser.add_argument("--players", type=int, default=2, help="2 to 6 (default: 2)")
    parser.add_argument("--seed", type=int, default=0, help="picks the shuffles (default: 0)")
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    house_rules.declare(parser)


def run(options: argparse.Namespace) -> str:
    if ":" in options.challenger + options.opponent:
        sys.path.insert(0, str(Path.cwd()))  # An installed command, unlike `python -m`, does not look here.
    # What a bot prints must not land in the report.
    with progress_bar(options.deals, "deals") as progress, redirect_stdout(sys.stderr):
        report = arena.run(
            options.challenger,
            options.opponent,
            deals=options.deals,
            players=options.players,
            rules=house_rules.chosen(options),
            seed=options.seed,
            workers=options.workers,
            progress=progress,
        )
    return json.dumps(report.to_dict(), indent=2) if options.json else _as_text(report)


def _as_text(report: Report) -> str:
    ours, theirs = report.challenger.name, report.opponent.name
    penalty = report.rules.scoring == "penalty"
    rows = [["", "Charged a deal" if penalty else "Points a deal", "Wins", "Time a move"]]
    for side in report.challenger, report.opponent:
        times = f"{side.mean_ms:.2f} ms (p99 {side.p99_ms:.2f})"
        rows.append([side.name, _figure(side.points, ".1f"), _figure(side.wins, ".1%"), times])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ratio = _figure(report.ratio, ".2f") if report.ratio else "none, as one side has no points"
    ratio_of = f"charged to {theirs} for each point to {ours}" if penalty else f"for {ours} to each point for {theirs}"
    return "\n".join(
        [
            f"{ours} against {theirs}, {report.players} players, {house_rules.describe(report.rules)}",
            f"Deals: {report.deals}, each played from every seat (seed {report.seed}). 95% intervals are in brackets.",
            "",
            *("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows),
            "",
            f"Points ratio  {ratio} {ratio_of if report.ratio else ''}".rstrip(),
            f"Advantage     {_figure(report.advantage, '+.1f')} points a deal for {ours}",
            f"Stalemates    {_figure(report.stalemates, '.1%')}",
        ]
    )


def _figure(measured: Measured, style: str) -> str:
    interval = "" if measured.low is None else f" [{measured.low:{style}} to {measured.high:{style}}]"
    return f"{measured.value:{style}}{interval}"
