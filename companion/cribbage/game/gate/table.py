"""What can happen next at the table, by the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.cribbage.cards import Card, labels, require_distinct
from companion.cribbage.errors import CardError, FoulError, RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Seen, likeliest
from companion.cribbage.game.folding import callable_slot, extend, go_is_coming, hand_is_known
from companion.cribbage.game.match import to_cut
from companion.cribbage.game.state import Deal, Game
from companion.cribbage.scoring import Suits, possible_suits
from companion.cribbage.speech import number


def check_at_table(game: Game, action: Action) -> None:
    """Raise if `action` cannot be next."""
    match action:
        case ev.Cut():
            _check_cut(game, action)
        case ev.NewDeal():
            _check_new_deal(game)
        case _ if not game.deals:
            raise RuleError("Nobody has dealt yet: name the dealer first.")
        case _:
            _check_in_deal(game, action)


def owed_hands(game: Game) -> list[int]:
    """The seats whose hands the play has made known, and which have not been counted."""
    if game.phase != "show" or not game.deal.starter:
        return []
    return [seat for seat in game.to_show if seat is not None and hand_is_known(game, seat)]


def require_claims(game: Game) -> None:
    """Raise if a hand or crib has been laid out under muggins and not yet claimed."""
    for slot in game.deal.slots:
        if slot.is_show and slot.stage == "claim":
            raise RuleError(f"With muggins, {game.setup.players[slot.seat]} must claim the {slot.kind} first.")


def cards_in_sight(deal: Deal) -> Iterator[Card]:
    """Every card of a deal that has been turned, played or shown. One that was played and shown comes twice."""
    yield from deal.starter[:1]
    yield from likeliest([laid.card for laid in deal.plays])
    for slot in deal.slots:
        if slot.is_show:
            yield from likeliest(slot.cards)


def ranks_in_sight(deal: Deal) -> list[Card]:
    """The cards of a deal that are known by their ranks alone."""
    found = [deal.starter_rank] if deal.starter_rank and not deal.starter else []
    for slot in deal.slots:
        played = likeliest(deal.played_by(slot.seat)) if slot.kind == "hand" else ()
        found += (Counter(slot.ranks) - Counter(Card.of_rank(card.rank) for card in played)).elements()
    return found


def show_name(game: Game, seat: int | None) -> str:
    return f"{game.setup.players[game.deal.dealer]}'s crib" if seat is None else f"{game.setup.players[seat]}'s hand"


def _check_in_deal(game: Game, action: Action) -> None:
    deal = game.deal
    match action:
        case ev.Peg() | ev.PegPlay() | ev.Muggins() | ev.Misdeal():
            _require_unfinished(game)
        case ev.Adjust() | ev.Result() if game.result is not None:
            _require_unfinished(game)
    match action:
        case ev.Starter() | ev.StarterRank():
            _check_starter(game, action)
        case ev.Lay():
            _check_lay(game, action)
        case ev.Go():
            _check_go(game, action)
        case ev.Show(seat, cards):
            _check_show(game, seat, cards)
        case ev.Crib(cards):
            _check_show(game, None, cards)
        case ev.ShowRanks():
            _check_ranks(game, action)
        case ev.Unshown(owner) if (slot := deal.shown(owner)) and slot.stage != "waiting":
            raise RuleError(f"{show_name(game, owner)} has been counted already.")
        case ev.Peg():
            _check_peg(game, action)
        case ev.PegPlay(seat, laid=laid) if laid is not None:
            slot = deal.slot(f"{laid}-play")
            if not (slot and slot.hidden and game.setup.side(slot.seat) == game.setup.side(seat)):
                raise RuleError("That card can no longer be claimed: its points have been settled.")
        case ev.Muggins(seat, laid=laid):
            _check_muggins(game, seat, laid)
        case ev.Adjust(seat, points) if game.scores[game.setup.side(seat)] + points < 0:
            raise RuleError("A score cannot go below 0.")
        case ev.Throw():
            _check_throw(game, action)


def _require_unfinished(game: Game) -> None:
    if game.winner is not None:
        side = game.setup.side(game.winner)
        name, target = game.setup.side_name(side), game.variant.target_of(side)
        raise RuleError(f"The game is over: it ended when {name} reached {target}.")


def _require_unseen(deal: Deal, cards: Iterable[Seen], allowed: Iterable[Card] = ()) -> None:
    new = likeliest(list(cards))
    require_distinct(new)
    seen = set(cards_in_sight(deal)) - set(allowed)
    for card in new:
        if card in seen:
            raise CardError(f"The {card.name} ({card}) is already in this deal, and a deck has only one.")


def _require_play_accounted_for(game: Game) -> None:
    deal = game.deal
    if game.phase == "play" and deal.plays and deal.position.one_count:
        raise RuleError("The play is not over: it ends at 31 or the go.")
    if game.phase == "play" and deal.plays:
        holder = game.setup.players[next(seat for seat in game.setup.left_of(deal.dealer) if deal.cards_left(seat))]
        size = number(game.variant.hand_size)
        raise RuleError(f"The play is not over: everyone lays {size} cards, and {holder} has not.")


def _check_cut(game: Game, action: ev.Cut) -> None:
    if game.deals:
        raise RuleError("The cut for deal comes before the first deal.")
    if action.seat not in to_cut(game).waiting:
        raise RuleError(f"{game.setup.players[action.seat]} has no cut to make now.")
    require_distinct([*(cut.card for cut in to_cut(game).made), action.card])


def _check_new_deal(game: Game) -> None:
    _require_unfinished(game)
    if not game.deals:
        return
    _require_play_accounted_for(game)
    if owed := owed_hands(game):
        raise RuleError(f"{show_name(game, owed[0])} has not been counted.")
    require_claims(game)


def _check_starter(game: Game, action: ev.Starter | ev.StarterRank) -> None:
    deal = game.deal
    card = action.card if isinstance(action, ev.Starter) else ()
    if deal.turned and (deal.starter or not card or card[0].rank != deal.turned.rank):
        raise RuleError(f"A deal has one starter, and {deal.turned.label} has been turned.")
    _require_unseen(deal, [card])
    _require_one_deck(game, action)


def _require_one_deck(game: Game, action: ev.TableAction) -> None:
    if isinstance(action, ev.StarterRank | ev.ShowRanks) or ranks_in_sight(game.deal):
        deal = extend(game, [action]).deal
        require_distinct([*set(cards_in_sight(deal)), *ranks_in_sight(deal)])


def _check_lay(game: Game, action: ev.Lay) -> None:
    position = game.deal.position
    if position.one_count and (position.is_over or (action.card and not position.fits(action.card[0]))):
        raise RuleError("The play of five-card cribbage is one count only: it ends at 31 or the go.")
    if not game.deal.cards_left(action.seat):
        size = number(game.variant.hand_size)
        raise RuleError(f"A hand is {size} cards, and {game.setup.players[action.seat]} has played all {size}.")
    if game.deal.play_over:
        raise RuleError("The play is over: the show has begun.")
    _require_unseen(game.deal, [action.card])
    fouls = extend(game, [action]).deal.fouls[len(game.deal.fouls) :]
    if fouls and not action.stands:
        raise FoulError(fouls[0].message)


def _check_go(game: Game, action: ev.Go) -> None:
    deal = game.deal
    if not deal.on_count:
        raise RuleError("There is no count to say go on.")
    if not deal.position.may_be_go:
        raise RuleError(f"Any card fits on {deal.count}, and a player who can play must.")


def _check_order(game: Game, seat: int | None, *, known_count_first: bool) -> None:
    if game.winner is not None:
        return
    order = game.show_order
    for earlier in order[: order.index(seat)]:
        assert earlier is not None
        slot = game.deal.shown(earlier)
        if known_count_first and (slot or hand_is_known(game, earlier)):
            continue
        if not slot or slot.stage == "claim":
            rule = "hands count from the dealer's left, and the crib last"
            raise RuleError(f"{show_name(game, earlier)} comes before {show_name(game, seat)}: {rule}.")


def _check_show(game: Game, seat: int | None, cards: tuple[Seen, ...]) -> None:
    deal, name = game.deal, show_name(game, seat)
    slot = deal.shown(seat)
    if slot and slot.score is not None:
        raise RuleError(f"{name} has been counted already.")
    played = () if seat is None else likeliest(deal.played_by(seat))
    _require_unseen(deal, cards, allowed=(*played, *deal.hand(seat)))
    if cards and all(cards) and (missing := set(played) - set(likeliest(cards))):
        raise CardError(f"{name} must hold {min(missing).label}, which was played from it.")
    if not cards and len(played) < game.variant.hand_size:
        raise CardError(f"{name} is not known from the play, so its {number(game.variant.hand_size)} cards are needed.")
    if game.winner is None:
        _require_play_accounted_for(game)
        if not deal.starter:
            why = "its suit is not known" if deal.turned else "none has been turned"
            raise RuleError(f"{name} is counted with the starter, and {why}.")
    _require_one_deck(game, ev.Crib(cards) if seat is None else ev.Show(seat, cards))
    _check_order(game, seat, known_count_first=True)


def _check_ranks(game: Game, action: ev.ShowRanks) -> None:
    deal, seat, name = game.deal, action.seat, show_name(game, action.seat)
    if (slot := deal.shown(seat)) and slot.score is not None:
        raise RuleError(f"{name} has been counted already.")
    if not deal.turned:
        raise RuleError(f"{name} is counted with the starter, and none has been turned.")
    played = () if seat is None else likeliest(deal.played_by(seat))
    if Counter(card.rank for card in played) - Counter(action.ranks):
        raise CardError(f"{name} must hold {labels(played)}, as played from it.")
    _require_one_deck(game, action)
    hand = [*map(Card.of_rank, action.ranks)]
    if Suits(action.flush, action.nobs) not in possible_suits(hand, deal.turned, crib=seat is None):
        raise CardError(f"With {deal.turned.label} turned, the flush and nobs of {labels(hand)} cannot be as told.")
    if game.winner is None:
        _require_play_accounted_for(game)
    _check_order(game, seat, known_count_first=True)


def _check_peg(game: Game, action: ev.Peg) -> None:
    if not action.part:
        if game.setup.rules.muggins:
            _check_claim(game, action)
        return
    if action.part == "crib" and action.seat != game.deal.dealer:
        raise RuleError(f"The crib belongs to the dealer, {game.setup.players[game.deal.dealer]}.")
    seat = None if action.part == "crib" else action.seat
    slot = game.deal.shown(seat)
    if slot and slot.stage in ("call", "done"):
        raise RuleError(f"{show_name(game, seat)} has been pegged already, for {slot.pegged}.")
    totals = game.variant.possible_totals(crib=seat is None)
    if action.points not in totals:
        gaps = ", ".join(str(total) for total in range(max(totals)) if total not in totals)
        raise RuleError(f"No {action.part} scores {action.points}: {gaps} and more than {max(totals)} cannot be made.")
    _check_order(game, seat, known_count_first=False)


def _check_claim(game: Game, action: ev.Peg) -> None:
    after = extend(game, [action])
    unexplained = after.deal.credit != game.deal.credit and not go_is_coming(game, action.seat)
    if unexplained and game.deal.plays and game.deal.position.is_known:
        raise RuleError(
            f"With muggins points are claimed for a card, and {game.setup.players[action.seat]} has none open."
        )
    for seat in game.show_order:
        before, now = game.deal.shown(seat), after.deal.shown(seat)
        if now and now.score and now.said is not None and (before is None or before.said is None):
            _check_order(game, seat, known_count_first=False)


def _check_muggins(game: Game, seat: int, laid: int | None) -> None:
    if not game.setup.rules.muggins:
        raise RuleError("This game is played without muggins.")
    if laid is not None and not callable_slot(game, seat, laid):
        raise RuleError("There is nothing left to call on that card: its points have been settled.")
    theirs = [slot for slot in game.deal.slots if game.setup.side(slot.seat) != game.setup.side(seat)]
    # Where the cards are unknown, the table's word is taken.
    if callable_slot(game, seat) or not theirs or theirs[-1].score is None:
        return
    if theirs[-1].kind == "heels":
        if not game.deal.pegged_by_hand:
            raise RuleError("Heels cannot be taken by muggins.")
    elif theirs[-1].stage == "claim":
        raise RuleError(f"{game.setup.players[theirs[-1].seat]} claims first, and only then can muggins be called.")
    else:
        raise RuleError("There is nothing left to call: the last points have been settled.")


def _check_throw(game: Game, action: ev.Throw) -> None:
    deal = game.deal
    others = [card for seat, cards in deal.throws if seat != action.seat for card in cards]
    require_distinct([*others, *action.cards])
    crib = deal.hand(None)
    _require_unseen(deal, ev.certain(action.cards), allowed=crib)
    if len(crib) == game.variant.crib_size and not set(action.cards) <= set(crib):
        raise CardError("Thrown cards go to the crib, and this deal's crib does not hold them.")
