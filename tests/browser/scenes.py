"""Put a chosen match or table on the page."""

import json

from basic_rummy.session.live import Session
from player import button, from_menu, next_frame, sheet
from staging import stacked

WITH_DATABASE = """async (script) => {
    const [{ name }] = await indexedDB.databases();
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const db = await done(indexedDB.open(name));
    const transaction = db.transaction([...db.objectStoreNames], "readwrite");
    const finished = new Promise((resolve) => (transaction.oncomplete = resolve));
    const results = await Promise.all(script.map(([store, method, ...rest]) =>
        done(transaction.objectStore(store)[method](...rest))));
    await finished;
    db.close();
    return results;
}"""
DOZEN_MELDS = [
    *(" ".join(rank + suit for suit in "CDH") for rank in ("A", "2", "3", "4", "5", "10", "J", "Q", "K")),
    *("AS 2S 3S", "4S 5S 6S", "10S JS QS KS"),
]
LONG_RUN = ["AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", *DOZEN_MELDS[:9]]


def in_storage(page, *calls):
    """Run IndexedDB calls, each (store, method, *arguments), on the page's own database."""
    page.wait_for_selector("main")
    return page.evaluate(WITH_DATABASE, calls)


def saved_records(page):
    return {save["id"]: save["record"] for save in in_storage(page, ("matches", "getAll"))[0]}


def saved_moves(page):
    """The moves of each deal of the match that is on screen."""
    [current] = in_storage(page, ("page", "get", "current"))
    return [deal["moves"] for deal in json.loads(saved_records(page)[current["id"]])["deals"]]


def import_file(page, content):
    """Import bytes or text, and return what the page says about it."""
    from_menu(page, "Matches")
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label("Import a file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": data})
    said = sheet(page, "message").inner_text()
    button(page, "OK").click()
    return said


def open_record(page, record):
    """Import a match and open it, as a player would."""
    assert "Added 1 match" in import_file(page, record.dumps())
    from_menu(page, "Matches")
    sheet(page, "history").locator(".matches button").last.click()
    page.wait_for_selector(f'.table[data-revision^="{record.id}/"]')
    next_frame(page)
    return page


def crowded_table(players, melds):
    """More than any real deal can hold: eleven cards in hand, a full table, a countdown and the longest name."""
    record = stacked("6C 7C 8C 6D 7D 8D 9D 6H 7H 8H", "", upcard="9C", stock="9H", moves="draw", name="W" * 24)
    table = Session(record).table()
    last = ["Took 10♥,", "laid 4,", "threw 10♠"]
    bot = table["seats"][1] | {"last": last, "score": 1888, "level": "beginner", "count": 11 if players == 2 else 7}
    return record, table | {
        "seats": [table["seats"][0], *(bot | {"dealer": seat == 1} for seat in range(1, players))],
        "melds": [{"target": cards.split()[0], "kind": "Run", "cards": cards.split()} for cards in melds],
        "countdown": "Stalemate in 5 rounds unless someone lays a card.",
    }


def paint_table(page, record, table):
    """Show a table from storage. Python is held back, since it would replace it with the real one."""
    page.context.route("**/python-worker*", lambda route: None)
    current = {"id": record.id, "shape": 1, "table": table}
    in_storage(
        page, ("matches", "put", {"id": record.id, "record": record.dumps()}), ("page", "put", current, "current")
    )
    page.reload()
    page.wait_for_selector(".table")
