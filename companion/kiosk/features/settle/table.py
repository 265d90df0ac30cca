"""The cards that have been laid under the camera for a verdict."""

from __future__ import annotations

from typing import TypedDict

from companion.counting import MOST_CHOICES, advise, starter_by_lie
from companion.cribbage.game import Game, cards_in_sight
from companion.cribbage.game.events import code_of
from companion.kiosk.features.camera import CameraView
from vision import Table, TableCard

LIKELY = 0.5
UNREAD = "There is a card that I cannot read, so the row is not whole."
ONLY_PLAYED = "While the cards are being played, I read only those that have been played. Tap in any others."


class SeenView(TypedDict):
    card: str
    sure: bool
    choices: list[str]


class TableView(TypedDict):
    camera: CameraView
    cards: list[SeenView]
    full: int  # the cards of a whole hand, with the starter
    starter: int | None
    unread: int  # cards that are seen and cannot be read
    advice: str
    row_advice: str


def lies_open(card: TableCard) -> bool:
    """Whether a card lies still with no hand near it, where everyone at the table can see it, and is no furniture."""
    return card.at_rest and not card.touched and not card.covered and max(card.held, card.furniture) < LIKELY


def table_view(camera: CameraView, table: Table | None, game: Game | None, full: int) -> TableView:
    """The cards from left to right, and the starter's place among them if it is known.

    Outside a game, cards may be held up to the camera. During one, a card counts only if it lies open, and in the
    play only if the game has it as played already. A deal pegged wholly by hand cannot say that, so there any that lies
    open will do.
    """
    if table is None:
        return {
            "camera": camera,
            "cards": [],
            "full": full,
            "starter": None,
            "unread": 0,
            "advice": "",
            "row_advice": "",
        }
    deal = game.deal if game and game.phase in ("play", "show") else None
    if game is None or game.winner is not None:
        cards = [card for card in table.cards if not card.covered and (card.at_rest or card.sightings >= 2)]
    else:
        cards = [card for card in table.cards if lies_open(card)]
    only_played = deal is not None and not deal.play_over and (bool(deal.plays) or not deal.pegged_by_hand)
    if deal and only_played:
        in_sight = {str(card) for card in cards_in_sight(deal)}
        cards = [card for card in cards if card.seen.card in in_sight]
    seen = sorted((card.seen for card in cards), key=lambda card: card.centre)
    names = [card.card for card in seen]
    unread = 0 if only_played else len(table.unread)
    turned = code_of(deal.starter) if deal else None
    return {
        "camera": camera,
        "cards": [
            {"card": card.card, "sure": bool(card.sure), "choices": [card.card, *card.alternatives][:MOST_CHOICES]}
            for card in seen
        ],
        "full": full,
        "starter": names.index(turned) if turned in names else starter_by_lie(seen, full),
        "unread": unread,
        "advice": ONLY_PLAYED if only_played else advise(len(seen), full, unread, table.quality),
        "row_advice": ONLY_PLAYED if only_played else UNREAD if unread else "",
    }
