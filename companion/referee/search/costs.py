"""What each supposition adds to the cost of a story, in nats. The costs of a card's place are in `seating`."""

MARGIN = 3.0  # a story within this of the best is still possible
MISSED = 3.8  # about one card in fifty
UNREAD = 1.0  # the same, where a card was seen to lie but could not be read
NO_TIME = 1.6  # more, where the play did not pause for it
LATE = 4.1  # a card that was noticed only after a later one
OUT_OF_TURN = 5.5
RENEGE = 4.5
PAST_TURNED_CARDS = 7.0  # a count that goes on after its cards were turned over
STRAY = 9.0  # a card that lay on the table and was never played
TAKEN_BACK = 3.6  # the same, if it was picked up alone
REPLACED = 0.5  # and another put in its place
GLIMPSED = 2.0  # or if it was only seen for a moment
KEPT_THOUGH_TAKEN = 3.5
SAID_GO = 0.4
SECOND_READING = 0.5
WRONG_HAND = 6.0
MISTAKEN_HAND = 9.0  # the most that one hand's evidence can cost
SHOWN_OUT_OF_TURN = 2.0
SHOWN_ELSEWHERE = 3.5  # where another player's hand lay last time
AS_LOGGED = 0.25  # another seat than the log had before a restart
AS_SEEN = 2.5  # the same, where a row of one's own or a hand had shown the seat
CONTRADICTS_TABLE = 25.0
