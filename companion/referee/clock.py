"""The referee's sense of time, which comes from the tables alone."""

import math


class Clock:
    """It remembers the soonest moment that anything is waiting for, so nothing need be thought over before then."""

    def __init__(self) -> None:
        self.now = -math.inf
        self.alarm = -math.inf

    def past(self, moment: float) -> bool:
        if self.now < moment:
            self.alarm = min(self.alarm, moment)
        return self.now >= moment
