"""What the counting page is sent."""

from __future__ import annotations

from typing import Literal, TypedDict

from companion.cribbage import CallJson, ScoreJson
from companion.kiosk.features.camera import CameraView, MarksView
from companion.kiosk.features.decks import OfferView

Mode = Literal["table", "held", "tap"]


class CardView(TypedDict):
    card: str
    sure: bool
    alternatives: list[str]
    starter: str | None  # if it is the starter, how that is known
    crop: str | None


class PhotoView(MarksView):
    url: str


class HandView(TypedDict):
    cards: list[str]
    starter: str
    crib: bool


class TotalView(ScoreJson):
    said: str
    calls: list[CallJson]


class BothView(TypedDict):
    """The points either way, where they differ. Until one is chosen there is no `count`."""

    hand: int
    crib: int


class QuestionView(TypedDict):
    kind: Literal["starter", "card"]
    text: str
    choices: list[str]
    about: CardView | None


class SheetView(TypedDict):
    cards: list[CardView]
    full: int  # how many there are to count, with the starter
    crib: bool | None  # None until it is said of this hand
    five_card: bool
    by_ranks: bool
    can_undo: bool
    last_starter: str | None
    photo: PhotoView | None
    advice: str
    unread: int  # cards that are seen and cannot be read
    hand: HandView | None
    count: TotalView | None
    both: BothView | None
    question: QuestionView | None


class CountView(SheetView):
    mode: Mode | None
    camera: CameraView
    deck: str | None  # the name of the learned deck in use


class CorrectedView(CountView):
    offer: OfferView | None  # to learn from the correction
