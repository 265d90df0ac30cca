"""Every cost, wait and distance that the referee goes by."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Tuning:
    """Costs are in nats: 2.3 is one chance in ten, and 4.6 one in a hundred. Distances are in card heights."""

    # Likelihoods from the tracker.
    let_go: float = 0.2  # held less than this, a card counts at once
    held: float = 0.5  # from here it is in a hand, unless the play makes no sense without it
    surely_held: float = 0.75  # and from here it is never played, whatever else is seen
    maybe_furniture: float = 0.5  # as far as having lain there from the start can take a card
    furniture: float = 0.9

    # Seconds, in seeing.
    steady: float = 0.12  # a new card must read the same in two or three frames
    flicker: float = 0.6  # a misreading is over sooner
    glimpse: float = 0.85  # so a card that was in view no longer may have been one
    displaces: float = 1.0  # a reading this soon after another in the very same place may be its flicker
    held_still: float = 1.5  # a card that may be in a hand must keep still this long to be noticed at all
    kept_still: float = 5.0  # longer than a hand rests on a card that it has laid
    arm_leaves: float = 1.5  # an arm that comes later than this did not bring the card
    brief_absence: float = 6.0  # longer than a sleeve hides a card
    in_a_pile: float = 120.0  # a card that shows again exactly as it lay was only buried, up to this long ago
    lamp_blinks: float = 2.5  # every card may vanish for this long, and it is only the light
    blind: float = 2.5  # between tables, beyond which the camera was paused or away
    long_blind: float = 6.0  # enough to gather the cards
    blind_for_a_deal: float = 30.0  # enough to count them and deal again
    first_sight: float = 1.0  # for a camera that has just started to find the cards that are there
    lay_unread: float = 1.0  # a shape that lies unread this long is a card
    under_a_sleeve: float = 4.5  # and is remembered this long out of sight
    fan_opens: float = 1.5  # cards that show later than this, several at once, are another hand
    fan_lowered: float = 1.5  # a card of a fan that has not been read for this long has gone

    # Seconds, at the table.
    together: float = 0.5  # the order of cards that come this close is uncertain
    hurried: float = 0.65  # cards that come faster are being spread or thrown; the quickest play is one a second
    spread: float = 2.5  # the most between two cards of a hand that is being laid out
    together_gone: float = 1.5  # cards that are turned over or gathered leave within this of each other
    buries_within: float = 0.8  # a card is hidden by the arm this long before another lands on it
    starter_rests: float = 1.5  # a card flashed in dealing is gone sooner
    cut_follows: float = 2.2  # the cards of a cut for deal come quicker than a lead follows the starter
    cut_alone: float = 3.0  # the first of them does not lie alone for longer
    cut_rests: float = 5.0  # and are gone sooner than this
    pack_rests: float = 10.0  # a card turned up just after a sweep is the bottom of the pack, if gone by then
    cut_lingers: float = 1.5  # a card shown by the cut is gone this soon after the starter is turned
    dealing: float = 8.0  # nobody shuffles, deals and throws faster
    long_deal: float = 180.0  # a card that has lain for longer is no starter
    turning_over: float = 0.4  # of bare table after a count, before its go is pegged
    spread_rests: float = 0.9  # in case a fifth card follows
    fan_rests: float = 1.5  # in case it proves to be the six cards of a new deal
    shown_in_turn: float = 3.5  # a hand shown this much before the next was counted before it
    swept: float = 7.0  # of bare table: longer than gathering for the show, shorter than a deal
    swept_when_counted: float = 3.0

    # Seconds, before asking.
    second_look: float = 2.5  # for the camera to settle a doubt by itself
    card_patience: float = 4.0  # for an unsure card to be read again
    show_patience: float = 10.0  # for a card of a hand to be read at last
    stopped: float = 6.0  # with no card played, when the game may be over
    silence: float = 25.0  # with no card played, at any other time
    win_settles: float = 5.0  # if the card is taken back or the play goes on, the win was a mistake
    win_after_a_go: float = 8.0  # a missed card can pass for a go, and only further play gives it away
    win_taken_back: float = 15.0  # for another card to be laid, when the winning one has been picked up
    lost_for: float = 5.0  # with no story, before saying so: the next card often mends it

    # Distances.
    unmoved: float = 0.04  # nobody lays a card again as exactly as this
    unturned: float = 2.0  # degrees, likewise
    same_place: float = 0.19
    stacked: float = 0.12  # a card this near hides another whole, so they are no spread hand
    least_step: float = 0.17  # from card to card of a row; any less is a pile
    nudge: float = 0.5
    on_top: float = 0.6  # a card this near can hide another's corners
    resorted: float = 0.6  # a card that has moved no further is still in its fan
    apart: float = 0.85  # cards of a row lie closer
    beside: float = 1.05  # from one card of a hand to the next, at most
    neighbour: float = 1.25  # the same in the play, where rows are looser
    card_room: float = 0.85  # what an unseen card takes up in a row
    rows_apart: float = 1.5
    near: float = 1.75  # from one card of a hand to the next, with an unseen card between
    fan_reach: float = 0.9  # from one card of a fan to the next, at most
    another_arm: float = 0.75  # between the unit vectors of two players' arms: about 45 degrees

    # The search.
    margin: float = 3.0  # a story within this of the best is still possible
    lost: float = 14.0  # with the next, five mishaps in a deal for two: more likely, something else is going on
    lost_a_card: float = 1.1  # more, for each card that the play has
    most_missed: int = 3  # cards to ask for, one by one; beyond that the buttons are quicker
    effort: int = 400  # nodes for each card of the play, and then a search makes haste: under a second
    beam: int = 40
    hasty_beam: int = 8
    beam_depth: float = 11.0  # a little more than two missed cards
    beam_alike: int = 3
    most_stories: int = 24
    most_nudged: int = 4  # cards of a play that may be seen twice at next to no cost
    most_fixtures: int = 16  # a mat, a box and a board
    within_reach: int = 16  # points from the end at which players may stop: the most one card pegs, and a missed 2
    turned_up: int = 3  # cards that may be turned up before the starter: the pack's bottom, a flash, the cut

    # Costs of the turn of play.
    said_go: float = 0.4
    renege: float = 4.5  # one deal in a hundred
    out_of_turn: float = 5.5
    count_cut_short: float = 6.5  # a new count when any card would have fitted
    turn_skipped: float = 7.5  # likewise a turn passed over
    go_undone: float = 1.0  # the count ends where the table has undone a go
    contradicts_table: float = 25.0  # more than any one mishap, and nearly enough to be lost

    # Costs of a card that was not seen as it came.
    missed: float = 3.8  # one card in fifty
    unread: float = 1.0  # the same, where a card was seen to lie but could not be read
    while_blind: float = 2.0  # or the camera was not looking
    buried_unseen: float = 2.2  # or the top of a pile vanished by itself
    left_a_fan: float = 1.8  # or a card went from a hand that is in view, and has not been seen since
    no_time: float = 1.6  # more, where the play did not pause for it
    late: float = 4.1  # it was noticed only after a later card
    watched: float = 3.0  # more, if the arm that brought it was seen
    beneath: float = 12.0  # more, if it lies on top of that later card
    at_once: float = 0.3  # the least that the other order of two cards costs
    per_second: float = 8.0  # and what it costs for the time between them
    second_reading: float = 0.5
    misread: float = 4.0  # a sure reading in the play that the show contradicts

    # Costs of a card in view that was not played, or of its having been.
    stray: float = 9.0  # it lay with the others, and stayed
    taken_back: float = 3.0  # it was picked up alone
    replaced: float = 0.5  # and another put in its place
    taken_from_bare_table: float = 2.0  # it was alone on the table, so may as well have been turned over
    taken_from_a_pile: float = 4.0  # and the card beneath it did not show again
    kept_though_replaced: float = 3.5
    kept_though_tried: float = 1.0
    glimpsed: float = 2.0
    idle: float = 0.3  # it is of a kind that seldom takes part; enough to break a tie
    played_though_held: float = 2.5  # less than a missed card
    found_played: float = 0.5  # it came while the camera was not looking
    found_unplayed: float = 1.0
    found_among_them: float = 3.5  # the same, if it lay with the played cards or was taken up
    hurry: float = 1.2  # for each card that it follows too quickly for a turn
    back_in_place: float = 0.7  # a card that left with others shows again where it was
    moved: float = 0.5  # it is slid to another place
    laid_again: float = 3.0  # it is laid in another place, as happens in the show

    # Costs of when the cards are cleared.
    turned_over: float = 7.0  # a count goes on after its cards have left the table
    one_card_gone: float = 2.5  # the same, if only one was in view
    top_hidden: float = 1.0  # and if it was the top of a pile, at a table that leaves its cards face up
    not_turned_over: float = 2.5  # a count ends with its cards still lying, at a table that turns them over

    # Costs of whose a card is.
    far: float = 5.0  # the most that one card's place can cost
    in_another_row: float = 7.0  # unless it touches another player's cards
    off_the_row: float = 4.0  # for each card height beyond its neighbour
    nearer_another_row: float = 3.5
    gap_in_row: float = 4.6  # a little more than a missed card
    row_turns_back: float = 2.5
    row_grows_otherwise: float = 1.0  # than it did last deal
    row_begun_elsewhere: float = 1.5
    odd_spacing: float = 3.1  # in a row that was neat last deal
    wrong_way_round: float = 4.5  # play passes to the left, which is clockwise from above
    away_from_home: float = 3.0  # while only one deal has shown where that is
    shared_row: float = 1.0  # most tables have a place for each player
    changed_layout: float = 6.0
    reseated: float = 8.0  # the players or the camera have moved, so nothing learned holds
    wrong_arm: float = 3.0  # one arm in twenty is mistaken
    wrong_fan: float = 4.0
    still_held: float = 5.0  # it was seen in its fan after the time at which it is supposed to have been played
    wrong_hand: float = 6.0
    mistaken_hand: float = 9.0  # the most that one hand's evidence can cost
    shown_out_of_turn: float = 2.0
    shown_elsewhere: float = 3.5  # where another player's hand was last time
    as_guessed: float = 0.25  # another seat than the log had before a restart, in a shared row
    as_seen: float = 2.5  # the same, where each has a place

    # Costs of the starter.
    starter_missed: float = 4.6  # it lies for so long that it is missed less than other cards
    starter_in_a_row: float = 3.0  # less than missed, for some lay the play right on it
    starter_left: float = 4.0  # it went while the play went on
    unlikely_starter: float = 4.0  # it seems to be held, or furniture, or left from the last deal
    found_starter: float = 0.6  # it was there before the game began
    beside_old_cards: float = 6.0  # nobody deals with cards lying about
    heels_unpegged: float = 3.5  # a jack, at a table that pegs its own points and did not take two
    cut: float = 1.5  # a card was turned up before it, and taken away
    lies_by: float = 3.5  # or left lying: more than the margin, so that a plain starter is not doubted

    # Costs of the show, and of a deal's end.
    odd_card: float = 3.3  # a new card in the show, in no hand and not the crib; more than the margin
    odd_in_hand: float = 5.5  # a card of a hand that was not played
    crib_unseen: float = 3.5  # one deal in fifty
    crib_after_a_sweep: float = 3.0
    thrown_in: float = 4.4  # more than the margin and a hurried card, so that a play that goes on is not doubted
    play_unseen: float = 4.0  # hands are shown, though nobody has pegged the play
    hand_like_a_play: float = 4.0  # more, for each that was laid as slowly as a quick play
    followed_though_pegged: float = 5.0  # cards are played in view after the table has begun to peg by hand
    swept_in_play: float = 5.0  # more than one missed card, and less than two
    unfinished: float = 11.0  # the next deal begins in mid-play: more than two missed cards
    abandoned: float = 12.0  # the most that a deal can count against the next one's having begun
    quick_deal: float = 2.0  # too little time for a shuffle, or a card left lying through it
    dealt_again: float = 1.4  # one card in four was in the last deal too
    same_starter: float = 2.6  # more, for one card in 52
    clean_start: float = 6.0  # the most that a deal may cost, to be picked up after the referee was lost

    def lost_at(self, length: int) -> float:
        """The most that a story may cost, in a play of so many cards."""
        return self.lost + self.lost_a_card * length


TUNING = Tuning()
