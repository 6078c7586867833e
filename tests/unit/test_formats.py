"""Records, backups and links: every released version opens, and bad input gets a clear refusal."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basic_rummy import InvalidRecord, documents
from basic_rummy.api import Api
from basic_rummy.record import Record
from staging import played

from .page_client import NOW, PageClient

SAMPLES = Path(__file__).parents[1] / "samples"
MATCH = (SAMPLES / "match-v1.json").read_text(encoding="utf-8")
BACKUP = (SAMPLES / "backup-v1.json").read_text(encoding="utf-8")
LINK = (SAMPLES / "link-v1.txt").read_text(encoding="utf-8").strip()

fuzzing = settings(max_examples=400, derandomize=True, deadline=None)
awkward = st.sampled_from(
    [-1, 0, 1, 2, 10**400, 1e999, "", "draw", "7H", "pile", "expert", "\ud800", "9999-12-31", NOW]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | awkward,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=4,
)


def test_the_version_1_match_opens_whole():
    record = Record.loads(MATCH)
    assert record.match.scores == (113, 0, 0)
    assert json.loads(record.dumps()) == json.loads(MATCH)


def test_the_version_1_backup_opens_whole():
    contents = PageClient().import_bytes(BACKUP.encode())
    assert [json.loads(entry["record"]) for entry in contents["entries"]] == json.loads(BACKUP)["matches"]
    assert contents["settings"] == json.loads(BACKUP)["settings"]


def test_the_version_1_link_opens_whole():
    page = PageClient()
    steps = page.ask("watch", link=LINK)["steps"]
    assert steps == len(json.loads(MATCH)["deals"][0]["moves"])
    ending = page.ask("replay", deal=0, step=steps, open=True)["table"]
    assert ending["result"]["winner"] == Record.loads(MATCH).match.deals[0].result.winner


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_again_by_an_editor_is_the_same_match(encoding, newline):
    document = json.loads(MATCH)
    for deal in document["deals"]:
        deal["moves"] = [f" {move.lower()}  " for move in deal["moves"]]
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", newline) + newline
    assert Record.loads(text.encode(encoding)).dumps() == Record.loads(MATCH).dumps()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (MATCH.encode()[:-40], "not valid JSON"),
        (b"\xff\xd8\xff\xe0 a picture", "not Unicode text"),
        (b"[1]", "must be an object"),
        (b'{"name": "something else"}', "not a Basic Rummy file"),
        (b"[" * 1_000_000, "limit is 16 levels"),
        (b'{"a": "]]]]", "b":' + b'{"c":' * 17, "limit is 16 levels"),
        (b'{"a": "' + b'\\"' * 500_000, "not valid JSON"),
        (b'{"a": ' + b"9" * 5000 + b"}", "number that is too large"),
        (BACKUP.replace('"target": 250', '"target": NaN', 1).encode(), "not a number"),
        (BACKUP.replace('"target": 250', '"target": 1e999', 1).encode(), "too large"),
        (MATCH.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (BACKUP.replace('"version": 1', '"version": 2', 1).encode(), "newer version"),
        (MATCH.replace('"draw"', '"take", "take"', 1).encode(), "You have already drawn"),
        (MATCH.replace('"skilled"', '"genius"').encode(), "no bot level 'genius'"),
        (BACKUP.replace('"deck": "', '"deck": "AS ', 2).encode(), "Match 1: Deal 1: A deck has 52 cards, not 53"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    assert cause in PageClient().import_bytes(content)["error"]


def test_the_limits_are_exact():
    assert documents.parse('{"a":' * 16 + "1" + "}" * 16)
    with pytest.raises(InvalidRecord, match="limit is 100 MB"):
        documents.parse(bytes(documents.MAX_BYTES + 1))


def test_a_damaged_save_is_exported_without_spoiling_the_backup():
    page = PageClient()
    text = page.ask("export", records=[MATCH[:50], MATCH], settings={})["text"]
    assert json.loads(text)["damaged"] == [MATCH[:50]]
    assert len(page.import_bytes(text.encode())["entries"]) == 1


def test_merging_an_import_loses_no_move():
    def after(moves, person="beginner"):
        return played(person=person, stop=lambda match: len(match.deal.history) >= moves).dumps()

    def merged(stored, imported):
        return PageClient().ask("merge", stored=stored, imported=imported)["entry"]

    assert merged(after(9), after(4)) is None
    assert merged(after(4), after(9))["record"] == after(9)
    for stored in (after(9).replace('"ace_value": 1', '"ace_value": 15'), "damaged"):
        kept_apart = merged(stored, after(12))
        assert kept_apart["id"] != json.loads(after(12))["id"]
        assert json.loads(kept_apart["record"])["deals"] == json.loads(after(12))["deals"]


def mutate(document, data):
    """Replace or remove one value, at any depth."""
    parent, key = None, None
    while isinstance(document, (dict, list)) and document and (parent is None or data.draw(st.integers(0, 3))):
        parent = document
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        document = parent[key]
    if data.draw(st.integers(0, 4)):
        parent[key] = data.draw(values)
    else:
        del parent[key]


@fuzzing
@given(st.sampled_from([MATCH, BACKUP]), st.data())
def test_a_changed_file_is_refused_or_playable(text, data):
    document = json.loads(text)
    mutate(document, data)
    page = PageClient()
    answer = page.import_bytes(json.dumps(document).encode())
    assert "error" in answer or "entries" in answer
    for entry in answer.get("entries", []):
        assert page.ask("open", record=entry["record"])["save"] == entry
        page.ask("bots")


@fuzzing
@given(st.integers(0, len(MATCH)), st.integers(0, 8), st.binary(max_size=6))
def test_changed_bytes_are_refused_or_a_match(at, removed, inserted):
    content = MATCH.encode()
    answer = PageClient().import_bytes(content[:at] + inserted + content[at + removed :])
    assert answer.get("kind") == "InvalidRecord" or len(answer["entries"]) == 1


@settings(fuzzing, max_examples=1200)
@given(st.sampled_from([name[3:] for name in dir(Api) if name.startswith("op_")]), st.data())
def test_a_changed_request_is_refused_or_answered_and_the_match_survives(op, data):
    page = PageClient(Record.loads(MATCH))
    usual = {"name": "", "now": NOW, "revision": page.table["revision"], "deal": 0, "step": 1, "index": 0, "open": True}
    usual |= {"cards": page.hand[:1], "target": 50 if op == "new" else "pile", "levels": ["casual"], "link": LINK}
    usual |= {"rules": {"aces": "low"}, "summaries": [dict(page.saved["summary"])], "records": ["{}"], "settings": {}}
    usual |= {"record": MATCH, "stored": MATCH, "imported": MATCH, "base64": "e30=", "job": "review", "all": False}
    mutate(usual, data)
    if op in ("review", "compare"):
        usual["deal"] = data.draw(awkward)  # Most are refused, which keeps the test quick.
    before = page.saved
    if "error" in page.try_asking(op, **usual):
        assert page.ask("table")["save"] == before


@fuzzing
@given(st.text(max_size=30) | values.map(json.dumps) | values.map(lambda op: json.dumps({"op": op})))
def test_any_other_text_is_refused(text):
    assert json.loads(Api().handle(text))["kind"] == "InvalidRecord"


def test_the_record_in_the_docs_opens():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    match = Record.loads(page.split("```json")[1].split("```")[0]).match
    assert (match.rules.aces, len(match.deal.melds), match.deal.turn) == ("high-or-low", 1, 1)
