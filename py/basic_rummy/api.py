"""The page's one entry point."""

import json

from basic_rummy import bots


def handle(text: str) -> str:
    return json.dumps({"op": json.loads(text)["op"], "levels": bots.LEVELS})
