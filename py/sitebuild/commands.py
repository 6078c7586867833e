"""The commands of build.py."""

import argparse
import sys
from pathlib import Path

from sitebuild import environment
from sitebuild.errors import BuildError
from sitebuild.paths import DIST, NODE_MODULES, ROOT, WEB
from sitebuild.programs import run
from sitebuild.server import SiteServer

BENCHMARKS = ROOT / "tests" / "benchmarks"
# Fixed, because saved games belong to an address, and unusual, because the service worker goes on answering there.
PORT = 8752


def main() -> None:
    options, extra = _parse_arguments()
    try:
        environment.enter_venv()
        environment.install_python_packages("build.txt" if options.command in (None, "serve") else "dev.txt")
        environment.install_node_packages()
        match options.command:
            case None:
                build(options.out)
            case "serve":
                build(options.out)
                serve(options.out, options.port)
            case "lint":
                lint()
            case "test":
                lint()
                run_with_browser("-m", "pytest", *extra)
            case "bench":
                for name in [options.name] if options.name else _benchmark_names():
                    print(f"== {name}", flush=True)
                    run_with_browser(BENCHMARKS / f"{name}.py", *extra)
            case "screenshots":
                run_with_browser(ROOT / "tests" / "browser" / "screenshots.py", *extra)
            case "browsers":
                run(sys.executable, ROOT / "tests" / "browser" / "other_browsers.py", *extra)
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def build(out: Path) -> None:
    from sitebuild.site import build_site  # Needs packages that were installed only just now.

    build_site(out)
    print(f"Built {out}", flush=True)


def serve(directory: Path, port: int) -> None:
    try:
        server = SiteServer(directory, port=port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot listen on port {port} ({error}). Choose another with --port.") from error
    with server:
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()


def lint() -> None:
    """Run every check, so that one run shows all that is wrong."""
    scripts = environment.VENV_PYTHON.parent
    checks: list[tuple[Path, list[str | Path]]] = [
        (ROOT, [sys.executable, "-m", "ruff", "check"]),
        (ROOT, [sys.executable, "-m", "ruff", "format", "--check"]),
        (ROOT, [sys.executable, "-m", "mypy"]),
        (ROOT, [scripts / f"lint-imports{environment.VENV_PYTHON.suffix}"]),
        (WEB, ["node", NODE_MODULES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"]),
    ]
    tsc = NODE_MODULES / "typescript/bin/tsc"
    checks += [(WEB, ["node", tsc, "-p", project]) for project in sorted(WEB.glob("tsconfig*.json"))]
    failures = []
    for directory, command in checks:
        try:
            run(*command, cwd=directory, quiet=True)
        except BuildError as error:
            failures.append(str(error))
    if failures:
        raise BuildError("\n\n".join(failures))
    print("Linters and type checkers pass", flush=True)


def run_with_browser(*arguments: str | Path) -> None:
    environment.install_chromium()
    run(sys.executable, *arguments)


def _benchmark_names() -> list[str]:
    return sorted(path.stem for path in BENCHMARKS.glob("[!_]*.py"))


def _parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(prog="build.py", description="With no command, build the site.")
    parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="where the site goes (default: dist)")
    commands = parser.add_subparsers(dest="command", metavar="command")
    serving = commands.add_parser("serve", help="build the site and serve it on this computer")
    serving.add_argument("--out", type=Path, default=argparse.SUPPRESS, metavar="DIR")
    serving.add_argument("--port", type=int, default=PORT, help="default: %(default)s; 0 takes any free port")
    commands.add_parser("lint", help="run the linters and type checkers")
    commands.add_parser("test", help="lint, then run pytest with any further arguments", add_help=False)
    bench = commands.add_parser("bench", help="run one benchmark, or all")
    bench.add_argument("name", nargs="?", choices=_benchmark_names())
    commands.add_parser("screenshots", help="retake the pictures in the docs")
    commands.add_parser("browsers", help="play a deal in Firefox and WebKit", add_help=False)
    options, extra = parser.parse_known_args()
    if extra and options.command in (None, "serve", "lint"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return options, extra
