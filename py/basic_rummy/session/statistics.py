"""Statistics over the summaries of past matches."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any, Final

from basic_rummy import bots
from basic_rummy.errors import InvalidRecord, InvalidSettings, quote
from basic_rummy.session import Json
from basic_rummy.session.summaries import Summary

CHART_POINTS: Final = 40
RECENT_MATCHES: Final = 20

_FIELDS: Final = itemgetter(*Summary._fields)
_TYPES: Final = (str, str, str, str, int, bool, bool, bool, int, int, str, int, int)


def read_summary(stored: Any) -> Summary:
    try:
        values = _FIELDS(stored)
    except (KeyError, TypeError):
        values = ()
    if tuple(map(type, values)) == _TYPES:
        summary = Summary._make(values)
        if abs(summary.points) + abs(summary.accuracy) < 10**9:
            return summary
    raise InvalidRecord(f"{quote(stored)} is not the summary of a match.")


def statistics(summaries: Sequence[Summary], today: str) -> Json:
    counted = sorted((summary for summary in summaries if summary.kind != "lesson"), key=lambda s: s.started)
    finished = [summary for summary in counted if summary.over]
    unassisted = [summary for summary in finished if not summary.assisted]
    reviewed = [summary for summary in counted if summary.reviewed > 0 and not summary.assisted]
    return {
        "overall": _totals(unassisted),
        "rows": _rows(unassisted),
        "assisted": _rows([summary for summary in finished if summary.assisted]),
        "winRate": _trend(unassisted, [100.0 * summary.won for summary in unassisted], RECENT_MATCHES),
        "accuracy": _trend(reviewed, [s.accuracy / s.reviewed for s in reviewed], len(reviewed) // CHART_POINTS + 1),
        "dailyStreak": _daily_streak({s.started[:10] for s in finished if s.kind == "daily"}, today),
    }


def _rows(matches: Sequence[Summary]) -> list[Json]:
    groups: dict[tuple[str, int], list[Summary]] = {}
    for summary in matches:
        groups.setdefault((summary.level, summary.players), []).append(summary)
    strength = {level: index for index, level in enumerate(bots.LEVELS)}
    return [
        {"level": level, "players": players, **_totals(groups[level, players])}
        for level, players in sorted(groups, key=lambda key: (strength.get(key[0], len(strength)), key))
    ]


def _totals(matches: Sequence[Summary]) -> Json:
    wins = [summary.won for summary in matches]
    streaks = [len(list(run)) for won, run in groupby(wins) if won]
    return {
        "matches": len(matches),
        "winRate": round(100 * sum(wins) / max(1, len(wins))),
        "pointsADeal": round(sum(s.points for s in matches) / max(1, sum(s.deals for s in matches)), 1),
        "streak": streaks[-1] if wins and wins[-1] else 0,
        "bestStreak": max(streaks, default=0),
    }


def _trend(matches: Sequence[Summary], values: Sequence[float], window: int) -> list[Json]:
    """A moving average, thinned to what a small chart can show. It always ends on the latest match."""
    ends = reversed(range(len(values), 0, -(len(values) // CHART_POINTS + 1)))
    spans = ((end, values[max(0, end - window) : end]) for end in ends)
    return [{"date": matches[end - 1].started[:10], "value": round(sum(span) / len(span))} for end, span in spans]


def _daily_streak(days: set[str], today: str) -> int:
    """Days in a row with the daily deal finished. Today's may still be to come."""
    try:
        day = date.fromisoformat(today)
        if today not in days:
            day -= timedelta(days=1)
        streak = 0
        while (day - timedelta(days=streak)).isoformat() in days:
            streak += 1
    except (ValueError, OverflowError):
        raise InvalidSettings(f"{quote(today)} is not a date.") from None
    return streak
