"""The `basic-rummy` command. It is the only part of the package that reads files or prints."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from basic_rummy.cli import arena, review
from basic_rummy.cli.terminal import printable
from basic_rummy.errors import RummyError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would send a file or a pipe a code page with no suits.
    parser = argparse.ArgumentParser(prog="basic-rummy", description="Measure Basic Rummy bots and review matches.")
    commands = parser.add_subparsers(required=True, metavar="command")
    for name, command in ("arena", arena), ("review", review):
        command.declare(commands.add_parser(name, help=command.SUMMARY, description=command.SUMMARY))
    options = parser.parse_args(arguments)
    try:
        print(options.command(options), flush=True)
    except RummyError as error:
        print("basic-rummy:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 1
    except BrokenPipeError:  # A reader such as `head` has had enough. Python would fail again flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
