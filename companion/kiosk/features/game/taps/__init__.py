"""Each thing that can be tapped on a game's screens: its request, and the actions that it adds to the log."""

from companion.kiosk.features.game.taps import fixes, photo, play, points, show, undo
from companion.kiosk.features.game.taps.play import card_or_rank
from companion.kiosk.features.game.taps.show import SuitsAnswer
from companion.kiosk.features.game.taps.tap import RepeatedTap, Tap
from companion.kiosk.features.game.taps.undo import step_to_redo, step_to_undo

TAPS: dict[str, type[Tap]] = {
    "cut": play.Cut,
    "starter": play.Starter,
    "lay": play.Lay,
    "go": play.Go,
    "end-play": play.EndPlay,
    "peg": points.Peg,
    "total": points.Total,
    "muggins": points.Muggins,
    "show": show.Show,
    "ranks": show.Ranks,
    "photo": photo.Photo,
    "unshown": show.Unshown,
    "next-deal": show.NextDeal,
    "undo": undo.Undo,
    "redo": undo.Redo,
    "dealer": fixes.Dealer,
    "misdeal": fixes.Misdeal,
    "scores": fixes.Scores,
    "adjust": fixes.Adjust,
    "foul": fixes.Foul,
    "withdraw": fixes.Withdraw,
    "accept": fixes.Accept,
}

__all__ = ["TAPS", "RepeatedTap", "SuitsAnswer", "Tap", "card_or_rank", "step_to_redo", "step_to_undo"]
