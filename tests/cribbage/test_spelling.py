import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cribbage import DECK, CribbageError, parse_cards


@pytest.mark.parametrize(
    "typed",
    [
        "TH AS 5D",
        "10h,as,5d",
        " Th ;\tAs\r\n5d ",
        "10♥ A♠ 5♦",
        "10♥\ufe0f A♠\ufe0f 5♦\ufe0e",
        "10❤\ufe0f a♤ 5♢",
        "H10 SA D5",
        "♥10 ♠A ♦5",
        "10 H, A S, 5 D",
        "10-H A-S 5-D",
        "10HAS5D",
        "Ten of Hearts, the ace of spades and five of diamonds",
        "10 of hearts ace spade 5diamonds",
        "['TH', 'AS', '5D']",
        "\ufeff\uff11\uff10\uff28\u00a0AS + 5D",
        "🂺🂡🃅",
        ["ten", "of", "hearts", "AS,", "5d"],
    ],
)
def test_every_usual_spelling(typed):
    assert [str(card) for card in parse_cards(typed)] == ["TH", "AS", "5D"]


def test_every_card_reads_back_from_its_code_label_and_name():
    for card in DECK:
        assert parse_cards(f"{card} {card.label} {card.name}") == [card] * 3
    assert [str(card) for card in parse_cards("🂫🂭🃞")] == ["JS", "QS", "KC"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 7", "“7” has no suit"),
        ("5 5H", "“5” has no suit"),
        ("hearts", "has no rank"),
        ("1H", "A for an ace, or 10 for a ten"),
        ("11H", "“11H” is not a card"),
        ("0H", "is not a card"),
        ("5X", "“5X” is not a card"),
        ("cats", "is not a card"),
        ("joker", "not used in cribbage"),
        ("5H " * 1000, "too long"),
    ],
)
def test_what_is_no_card_is_named(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        parse_cards(typed)


@given(st.text() | st.text("AJQKT0125shdc♥ of,\n"))
def test_any_text_gives_cards_or_one_line(text):
    try:
        outcome = set(parse_cards(text)) <= set(DECK)
    except CribbageError as error:
        outcome = len(str(error).splitlines()) == 1
    assert outcome
