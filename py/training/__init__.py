"""Training for the bots' networks. Not shipped: run `python -m training --help`."""
