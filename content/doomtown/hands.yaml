# Hands are ranked by counting groups and jokers. A tie-break is a number whose digits, in base 14, are
# the values that decide, most important first.
expressions:
  shootout_rank:
    takes: { hand: list of card }
    is: 11 if is_dead_mans_hand(hand) otherwise rank_with(hand, values_in(hand))
  rank_with:
    takes: { hand: list of card, values: list of number }
    is: >
      rank_of(group_sizes(values), count of hand - count of values, count of hand = 5 and runs_on(values),
        is_flush(hand))

  # A joker can always be a card that adds nothing, so the other cards are the lowest hand.
  lowball_rank:
    takes: { hand: list of card }
    is: shootout_rank(natural(hand))

  cheating:
    takes: { hand: list of card }
    text: "{hand} is cheatin'"
    is: count of distinct(face of natural(hand)) < count of natural(hand)

  # Between hands of one rank, the higher wins a shootout.
  shootout_tiebreak:
    takes: { hand: list of card }
    is: tiebreak_at(shootout_rank(hand), values_in(hand), jokers_in(hand))

  # Between hands of one rank, the lower wins lowball.
  lowball_tiebreak:
    takes: { hand: list of card }
    is: >
      shootout_tiebreak(hand) if jokers_in(hand) = 0
      otherwise digits(by_frequency(values_in(hand) + lowest_fillers(values_in(hand), jokers_in(hand))))

  rank_of:
    takes: { groups: list of number, jokers: number, straight: flag, flush: flag }
    is: >
      10 if first of groups + jokers >= 5
      otherwise 9 if straight and flush
      otherwise 8 if first of groups + jokers = 4
      otherwise 7 if first of groups + jokers = 3 and nth(groups, 2) = 2
      otherwise 6 if flush
      otherwise 5 if straight
      otherwise 4 if first of groups + jokers = 3
      otherwise 3 if nth(groups, 2) = 2
      otherwise 2 if first of groups + jokers = 2
      otherwise 1

  # Jokers top a straight, are kings in a flush, and otherwise join the best group.
  tiebreak_at:
    takes: { rank: number, values: list of number, jokers: number }
    is: >
      0 if rank = 11
      otherwise min(13, lowest values + 4) if rank in [5, 9]
      otherwise digits(sorted(values + ([13, 13] if jokers = 2 otherwise [13] if jokers = 1 otherwise []))) if rank = 6
      otherwise digits(by_frequency(values))

  # In lowball, jokers are the lowest values that make neither a pair nor a straight.
  lowest_fillers:
    takes: { values: list of number, jokers: number }
    is: >
      best_subset(numbers(1, 13) - values, jokers,
        -1000000 if count of (values + it) = 5 and runs_on(values + it) otherwise -digits(sorted(it)))

  natural:
    takes: { hand: list of card }
    is: hand where it is not a joker
  values_in:
    takes: { hand: list of card }
    is: poker_value of natural(hand)
  jokers_in:
    takes: { hand: list of card }
    is: count of hand where it is a joker

  is_flush:
    takes: { hand: list of card }
    is: count of hand = 5 and count of suit of natural(hand) = 1
  runs_on:
    takes: { values: list of number }
    is: highest values - lowest values <= 4 and count of distinct(values) = count of values
  is_dead_mans_hand:
    takes: { hand: list of card }
    is: >
      count of hand = 5 and (no hand where suit is hearts) and (no natural(hand) where not fits_dead_mans_hand(it))
      and not cheating(hand)
  fits_dead_mans_hand:
    takes: { card: card }
    is: >
      (poker_value of card in [1, 8] and suit of card in [spades, clubs])
      or (poker_value of card = 11 and suit of card is diamonds)

  # One number for each suit and value.
  face:
    takes: { card: card }
    is: poker_value of card + 14 * suit_number(suit of card)
  digits:
    takes: { values: list of number }
    is: (((first of values * 14 + nth(values, 2)) * 14 + nth(values, 3)) * 14 + nth(values, 4)) * 14 + nth(values, 5)

tables:
  suit_number:
    takes: { suit: suit }
    by: suit
    values: { spades: 0, diamonds: 1, hearts: 2, clubs: 3 }
  # How a card's value and suit are written.
  pips_for:
    type: text
    takes: { suit: suit, value: number }
    by: [suit, value]
    values:
      spades: [A♠, 2♠, 3♠, 4♠, 5♠, 6♠, 7♠, 8♠, 9♠, 10♠, J♠, Q♠, K♠]
      diamonds: [A♦, 2♦, 3♦, 4♦, 5♦, 6♦, 7♦, 8♦, 9♦, 10♦, J♦, Q♦, K♦]
      hearts: [A♥, 2♥, 3♥, 4♥, 5♥, 6♥, 7♥, 8♥, 9♥, 10♥, J♥, Q♥, K♥]
      clubs: [A♣, 2♣, 3♣, 4♣, 5♣, 6♣, 7♣, 8♣, 9♣, 10♣, J♣, Q♣, K♣]
