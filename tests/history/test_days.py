import time
from datetime import date, datetime

import pytest

from companion.history import FIRST_DAY, LAST_DAY, day_of, moment_in, seconds_left


@pytest.fixture(params=["UTC0", "NZST-12NZDT,M9.5.0,M4.1.0/3", "HST10"])
def zone(request, monkeypatch):
    """Windows cannot change its zone, and keeps its own."""
    monkeypatch.setenv("TZ", request.param)
    reset = getattr(time, "tzset", lambda: None)
    reset()
    yield
    monkeypatch.undo()
    reset()


@pytest.mark.parametrize(("hour", "day"), [(0, date(2026, 12, 31)), (4, date(2026, 12, 31)), (5, date(2027, 1, 1))])
def test_new_years_eve_runs_past_midnight(zone, hour, day):
    now = datetime(2027, 1, 1, hour, 30).timestamp()
    assert day_of(now) == day == day_of(now + seconds_left(now) - 1) != day_of(now + seconds_left(now))


@pytest.mark.parametrize("day", [FIRST_DAY, date(1969, 12, 31), date(1970, 1, 1), date(2026, 9, 27), LAST_DAY])
def test_any_day_has_a_moment(zone, day):
    assert day_of(moment_in(day, 1.9e9)) == day


def test_a_game_of_today_is_given_the_present_moment(zone):
    assert [moment_in(day_of(now), now) for now in (0.0, 1.9e9)] == [0.0, 1.9e9]
