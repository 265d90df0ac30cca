"""A tap that could mean two things is asked about, on the screen that made it. Nothing is logged until the answer."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from companion.cribbage import Card, codes
from companion.kiosk.errors import Refused


class ChoiceView(TypedDict):
    """An answer: the tap is sent again with `body` added.

    With a `card`, the button is that card. With `pick`, the player picks any card, which is sent under that name.
    """

    label: str
    body: dict[str, object]
    card: NotRequired[str]
    pick: NotRequired[str]


def answer(label: str, **body: object) -> ChoiceView:
    return {"label": label, "body": body}


def question(text: str, *choices: ChoiceView, about: Iterable[Card] = (), starter: Card | None = None) -> Refused:
    """To be raised. The cards that it is `about` are shown with it, and the `starter` beside them."""
    return Refused(text, 409, choices=choices, about=codes(about), starter=starter and str(starter))
