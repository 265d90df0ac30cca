"""The game on the table: its single writer, its pages and the three public routes."""

from companion.kiosk.features.game.api import RequestId, request_of
from companion.kiosk.features.game.routes import TOPIC
from companion.kiosk.features.game.service import GameService, StoredGame
from companion.kiosk.features.game.sheet import deal_json, sides_json

__all__ = ["TOPIC", "GameService", "RequestId", "StoredGame", "deal_json", "request_of", "sides_json"]
