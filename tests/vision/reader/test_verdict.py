import pytest

from vision import DECK
from vision.reader import judge


def odds(**chances):
    return [chances.get(card, 0.0) for card in DECK]


def test_a_sure_card_has_no_alternatives():
    assert judge(odds(KH=0.999, KD=0.001)) == ("KH", True, 0.999, ())


def test_an_unsure_card_lists_what_is_not_ruled_out_likeliest_first():
    assert judge(odds(KH=0.6, QH=0.05, KD=0.3499, JS=0.0001)) == ("KH", False, 0.6, ("KD", "QH"))


def test_what_may_be_no_card_at_all_is_not_sure():
    card, sure, confidence, _ = judge(odds(AS=0.7))
    assert (card, sure, confidence) == ("AS", False, pytest.approx(0.7))
