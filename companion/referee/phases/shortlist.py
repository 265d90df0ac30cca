"""The stories that are still possible."""

from __future__ import annotations

from companion.referee.phases.story import Story
from companion.referee.tuning import Tuning


class Shortlist:
    """`bound` is the most that a story may cost, and falls as better ones are found."""

    def __init__(self, bound: float, tuning: Tuning) -> None:
        self.bound, self._tuning = bound, tuning
        self._found: list[tuple[float, Story]] = []

    def add(self, story: Story) -> None:
        cost = story.cost
        self._found.append((cost, story))
        self.bound = min(self.bound, cost + self._tuning.margin)

    def stories(self) -> list[Story]:
        """Likeliest first, each once."""
        ranked = [story for cost, story in sorted(self._found, key=lambda each: each[0]) if cost <= self.bound]
        if len(ranked) < 2:
            return ranked
        once: dict[object, Story] = {}
        for story in ranked:
            once.setdefault(story.gist, story)
        return list(once.values())[: self._tuning.most_stories]
