"""A hand with the pictures that it came from, and its view for the page."""

from __future__ import annotations

import copy
import secrets
from collections.abc import Sequence

from companion.counting import CardsInView, LaidHand, Place, advise, to_offer
from companion.cribbage import Card, Variant, calls, codes, say
from companion.kiosk.features.camera import Cutout, cut_out
from companion.kiosk.features.count.photo import Snapshot
from companion.kiosk.features.count.view import CardView, SheetView
from vision.arrays import Picture

MOST_SHOWN = 13  # past this, it is no hand with a stray card or two


class Sheet:
    def __init__(self, variant: Variant) -> None:
        self.laid = LaidHand(variant)
        self.photo: Snapshot | None = None
        self._cutouts: dict[str, Cutout] = {}
        self._stamp = ""
        self._cleared: Sheet | None = None

    @property
    def is_live(self) -> bool:
        """Whether this hand is the camera's to change as it likes: it is not from a photo or tapped in."""
        places = self.laid.places
        return self.photo is None and (not places or any(place.seen for place in places))

    def show(self, showing: CardsInView, picture: Picture, time: float, photo: Snapshot | None = None) -> None:
        self.laid.show(showing, time)
        self._cleared = None
        self.photo = photo
        self._cutouts = {seen.card: cut_out(picture, seen) for seen in showing.cards[:MOST_SHOWN]}
        self._stamp = secrets.token_hex(4)

    def clear(self, time: float, *, keep_starter: bool = False) -> None:
        if self.laid.places or self.photo:
            self._cleared = copy.copy(self)
            self._cleared.laid, self._cleared._cleared = copy.copy(self.laid), None
        self.laid.clear(time, keep_starter=keep_starter)
        self.photo, self._cutouts = None, {}

    def undo_clear(self) -> None:
        if was := self._cleared:
            self.laid, self.photo, self._cutouts, self._cleared = was.laid, was.photo, was._cutouts, None

    def add(self, card: Card, time: float, *, or_start_again: bool) -> None:
        """A card after a whole hand may start the next. So does one beside more cards than are shown."""
        laid = self.laid
        if len(laid.places) > MOST_SHOWN or (or_start_again and len(laid.places) >= laid.full):
            is_crib, photo = laid.crib_was_said_ahead(time), self.photo if len(laid.places) > MOST_SHOWN else None
            self.clear(time)
            laid.crib, self.photo = is_crib or None, photo
        laid.add(card)

    def cutout(self, code: str) -> Cutout | None:
        """The corner of the card that was read as `code`."""
        return self._cutouts.get(code)

    def view(self) -> SheetView:
        laid = self.laid
        shown = zip(laid.places, laid.candidates, strict=True) if len(laid.places) <= MOST_SHOWN else ()
        cards = [self._card(place, candidates) for place, candidates in shown]
        photo, both = self.photo, laid.both_totals()
        is_advised = photo is not None and (not laid.places or any(place.seen for place in laid.places))
        view: SheetView = {
            "cards": cards,
            "full": laid.full,
            "crib": laid.crib,
            "five_card": laid.variant.five_card,
            "by_ranks": laid.by_ranks,
            "can_undo": self._cleared is not None and len(laid.places) < laid.full,
            "last_starter": str(laid.last_starter) if laid.last_starter else None,
            "photo": {"url": f"/_/count/photo.jpg?v={self._stamp}", **photo.marks} if photo else None,
            "advice": advise(len(laid.places), laid.full, photo.unread, photo.quality) if photo and is_advised else "",
            "unread": photo.unread if photo and is_advised else 0,
            "hand": None,
            "count": None,
            "both": None,
            "question": None,
        }
        outcome = laid.outcome()
        if outcome and (question := outcome.question):
            about = None if question.position is None else cards[question.position]
            view["question"] = {
                "kind": question.kind,
                "text": question.text,
                "choices": codes(question.choices),
                "about": about,
            }
        elif outcome and (score := outcome.score) is not None:
            hand, starter = outcome.split
            view["both"] = {"hand": both[0], "crib": both[1]} if both else None
            if not (both and laid.crib is None):
                view["hand"] = {"cards": codes(hand), "starter": str(starter), "crib": bool(laid.crib)}
                spoken = [call.to_json() for call in calls(score)]
                view["count"] = {**score.to_json(), "said": say(score), "calls": spoken}
        return view

    def _card(self, place: Place, candidates: Sequence[Card]) -> CardView:
        has_crop = place.seen and place.seen.card in self._cutouts
        return {
            "card": str(candidates[0]),
            "sure": len(candidates) == 1,
            "alternatives": codes(to_offer(candidates)[1:]),
            "starter": place.starter,
            "crop": f"/_/count/corner.jpg?card={place.seen.card}&v={self._stamp}" if place.seen and has_crop else None,
        }
