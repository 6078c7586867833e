"""`python -m basic_rummy` is the same as the `basic-rummy` command."""

from basic_rummy.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
