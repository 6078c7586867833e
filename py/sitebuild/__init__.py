"""The steps behind build.py. Nothing here is shipped."""
