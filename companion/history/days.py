"""The day to which a game belongs. An evening runs past midnight, so a day begins at five in the morning."""

from datetime import UTC, date, datetime, time, timedelta

DAY_BEGINS = timedelta(hours=5)
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)

_EPOCH = datetime(1970, 1, 1)
# Windows knows no time zone outside these seconds.
_ZONES_FROM, _ZONES_UNTIL = 2 * 86_400, 32_000_000_000


def local_time(seconds: float) -> datetime:
    """What this computer's clock read, at so many seconds since the epoch."""
    if _ZONES_FROM <= seconds <= _ZONES_UNTIL:
        return datetime.fromtimestamp(seconds)
    return _EPOCH + timedelta(seconds=seconds) + _offset(seconds)


def day_of(seconds: float) -> date:
    return (local_time(seconds) - DAY_BEGINS).date()


def seconds_left(now: float) -> float:
    """Until the next day begins."""
    return (datetime.combine(day_of(now), time()) + timedelta(days=1) + DAY_BEGINS - local_time(now)).total_seconds()


def moment_in(day: date, now: float) -> float:
    """The time to give a game of which only the day is known."""
    if day == day_of(now):
        return now
    noon = (datetime.combine(day, time(12)) - _EPOCH).total_seconds()
    return noon - _offset(noon).total_seconds()


def _offset(seconds: float) -> timedelta:
    known = min(max(seconds, _ZONES_FROM), _ZONES_UNTIL)
    return datetime.fromtimestamp(known) - datetime.fromtimestamp(known, UTC).replace(tzinfo=None)
