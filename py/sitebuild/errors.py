"""The one error that the build expects."""


class BuildError(Exception):
    """A failure whose message says enough, without a traceback."""
