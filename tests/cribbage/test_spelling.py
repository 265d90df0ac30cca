import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cribbage import DECK, CribbageError, count_play, parse_cards, parse_hand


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
        "0♥ A♠ 5♦",
        "a ten of hearts, AS and a five of diamonds",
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
        ("00H", "is not a card"),
        ("5X", "“5X” is not a card"),
        ("cats", "is not a card"),
        ("joker", "not used in cribbage"),
        ("5H " * 1000, "too long"),
    ],
)
def test_what_is_no_card_is_named(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        parse_cards(typed)


@pytest.mark.parametrize(
    ("typed", "cards", "starter"),
    [
        *(
            (typed, "T 4 4 J A", None)
            for typed in ("10-4-4-J-A", "1044JA", "044ja", "t, 4, 4, jack, an ace", "T44 J A")
        ),
        *((f"10 4 4 J{cut}", "T 4 4 J 3", 4) for cut in (" cut 3", ", starter: 3", " cut3", " with a three cut")),
        ("the cut card is 3; 10 4 4 J", "3 T 4 4 J", 0),
        ("6♦6♠7♦8♣, cut Q♠", "6D 6S 7D 8C QS", 4),
        ("5 5 5 J h starter five of hearts", "5 5 5 JH 5H", 4),
    ],
)
def test_hands_as_people_write_them(typed, cards, starter):
    hand = parse_hand(typed)
    assert (" ".join(map(str, hand.cards)), hand.starter) == (cards, starter)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 2 3", "A for an ace"),
        ("11 12", "J, Q or K"),
        ("2345h", "not a card"),
        ("cut 3 cut 4", "one starter"),
        ("cut", "needs a card"),
    ],
)
def test_a_hand_that_could_mean_two_things_is_refused(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        parse_hand(typed)


@pytest.mark.parametrize("item", ["5H", None, 5, ""])
def test_only_the_word_go_is_a_go(item):
    cards = parse_cards("KS QS JS")
    assert count_play([*cards, "Go"])[-1].points == 4
    with pytest.raises(CribbageError, match=f"Item 4, “{item!r}”"):
        count_play([*cards, item])


@given(st.text() | st.text("AJQKT0125shdc♥ of,\n"))
def test_any_text_gives_cards_or_one_line(text):
    try:
        outcome = parse_hand(text) and set(parse_cards(text)) <= set(DECK)
    except CribbageError as error:
        outcome = len(str(error).splitlines()) == 1
    assert outcome
