"""The game on the table: its single writer, its pages and the three public routes."""

from companion.kiosk.features.game.api import RequestId, request_of
from companion.kiosk.features.game.feature import install_game
from companion.kiosk.features.game.routes import TOPIC
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.sheet import DealView, SideView, deal_view, sides_view
from companion.kiosk.features.game.taps import SuitsAnswer, card_or_rank

__all__ = [
    "TOPIC",
    "DealView",
    "GameService",
    "RequestId",
    "SideView",
    "SuitsAnswer",
    "card_or_rank",
    "deal_view",
    "install_game",
    "request_of",
    "sides_view",
]
