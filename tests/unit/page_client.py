"""Talks to the JSON entry point as the page does."""

import base64
import json

from basic_rummy.api import Api

NOW = "2027-03-04T18:30:00"


class PageClient:
    def __init__(self, record=None):
        self.api = Api()
        self.table = self.saved = None
        if record:
            self.ask("open", record=record.dumps())

    def try_asking(self, op, **fields):
        usual = {"op": op, "name": "", "now": NOW, "revision": (self.table or {}).get("revision")}
        answer = json.loads(self.api.handle(json.dumps(usual | fields)))
        while "job" in answer:
            answer = json.loads(self.api.handle(json.dumps({"op": "continue", "job": answer["job"]})))
        assert answer.get("kind") != "Fault", answer["error"]
        json.dumps(answer, allow_nan=False)  # Raises if the page could not read it.
        if "save" in answer:
            self.table, self.saved = answer["table"], answer["save"] or self.saved
        return answer

    def ask(self, op, **fields):
        answer = self.try_asking(op, **fields)
        assert "error" not in answer, answer["error"]
        return answer

    def refusal(self, op, **fields):
        return self.try_asking(op, **fields)["error"]

    def place(self, cards, target):
        return self.try_asking("place", cards=cards.split(), target=target).get("error")

    def import_bytes(self, content):
        return self.try_asking("import", base64=base64.b64encode(content).decode())

    @property
    def hand(self):
        return self.table["hand"]["orders"]["melds"]

    @property
    def melds(self):
        return [" ".join(meld["cards"]) for meld in self.table["melds"]]

    def finish_deal(self):
        while self.table["phase"] != "over":
            if self.table["phase"] == "play" and not self.table["shortcut"]:
                assert self.place(self.hand[-1], "pile") is None
            else:
                self.ask({"wait": "bots", "draw": "draw", "play": "shortcut"}[self.table["phase"]])
