"""When the cards on show count as changed."""

from companion.counting import HandWatch
from tests.support.hands import row, table

HAND = "7D 8C 8H KS | 9S"


class Film:
    def __init__(self, held_up=False):
        self.watch = HandWatch(5, held_up=held_up)
        self.time = 0.0
        self.held = held_up

    def run(self, seconds, text, **more):
        """The cards of each showing that these seconds bring."""
        self.showings = []
        for _ in range(round(seconds * 10)):
            self.time += 0.1
            if showing := self.watch.see(table(self.time, row(text), held=self.held, **more)):
                self.showings.append(showing)
        return [" ".join(card.card for card in showing.cards) for showing in self.showings]


def counted(held_up=False):
    film = Film(held_up)
    assert film.run(1, HAND) == ["7D 8C 8H KS 9S"]
    return film


def test_the_count_holds_while_a_hand_passes_over():
    film = counted()
    assert film.run(6, HAND, covered={"8C", "8H"}, moving=True) == []
    assert film.run(2, "7D 8C", moving=True) == []
    assert film.run(2, HAND) == []


def test_cards_half_swapped_under_an_arm_are_not_a_hand():
    assert counted().run(3, "7D 8C 8H KS 2C 9S", covered={"KS"}, moving=True) == []


def test_a_flicker_is_ignored():
    film = counted()
    assert film.run(0.4, HAND + " AC") + film.run(0.1, "7D 8C 8H QS | 9S") + film.run(1, HAND) == []


def test_cards_taken_from_the_table_end_the_count():
    assert counted().run(1.5, "") == [""]


def test_the_card_that_never_left_is_reported():
    film = counted()
    film.run(2, "9S")
    film.run(1, "AC 2C 9S 7D 4C")
    assert film.showings[0].stayed == {"9S"}


def test_moving_a_card_apart_is_news():
    assert counted().run(1, "7D | 8C 8H KS 9S") == ["7D 8C 8H KS 9S"]


def test_a_count_stays_after_held_cards_are_lowered():
    film = counted(held_up=True)
    assert film.run(2, "7D | 8C 8H KS 9S") + film.run(2, "7D 8C") + film.run(2, "AC") + film.run(30, "") == []
    assert film.run(1, "AC 2C 3C 4C 9S") == ["AC 2C 3C 4C 9S"]


def test_trembling_cards_are_counted_though_their_readings_flicker():
    film, shown = Film(held_up=True), []
    for _ in range(4):
        shown += film.run(0.1, "7D 8C/8S 8H KS 9S", covered={"7D"}) + film.run(0.1, "7D 8C 8H KS/KC 9S")
    assert shown == ["7D 8C 8H KS 9S"]


def test_lowered_cards_that_linger_do_not_join_the_next_ones():
    assert counted(held_up=True).run(1, "7D 8C AC 2C 3C", covered={"7D", "8C"}) == []
