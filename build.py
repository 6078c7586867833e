"""Build, serve and test Basic Rummy. `python3 build.py --help` lists the commands."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is where older Pythons are turned away)
        sys.exit("Basic Rummy needs Python 3.11 or newer.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from sitebuild.commands import main

    main()
