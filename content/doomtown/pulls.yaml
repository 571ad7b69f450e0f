expressions:
  succeeded:
    text: the pull succeeds
    is: margin >= 0

verbs:
  # A joker takes the wished-for value, or else its player's choice of value and suit.
  pull:
    takes: { wish: number = 0 }
    text: pull
    does: |
      deal 1 from my deck to my pulled
      let card be last of my pulled
      set pull_value to max(1, value of card)
      set pull_suit to (suit of card if any suit of card otherwise clubs)
      tell_pull card
      if card is a joker, name_joker wish
      put_away my pulled

  # With no cards left, a pull is the ace of clubs.
  tell_pull:
    takes: { card: card = nothing }
    does: say "{me} pulls {pips of card if any card otherwise pips_for(clubs, 1)}."

  name_joker:
    takes: { wish: number }
    does: |
      if wish > 0, set pull_value to wish then stop
      choose value from numbers(1, 13) as joker_value asking "The joker's value?"
      choose suit from [hearts, diamonds, spades, clubs] as joker_suit asking "The joker's suit?"
      set pull_value to value
      set pull_suit to suit

  # Cards that were used in a pull or a hand.
  put_away:
    takes: { cards: list of card }
    text: discard {cards}
    does: |
      for each card in cards
        if card is a joker, move card to boot_hill of owner of card otherwise move card to discard_pile of owner of card

  test_skill:
    takes: { dude: dude, at needed: number }
    text: have {dude} make a skill check against {needed}
    does: |
      pull 13
      set margin to pull_value + skill of dude - needed
      tell_outcome dude

  test_kung_fu:
    takes: { dude: dude }
    text: make a Kung Fu pull
    does: |
      pull 1
      set margin to value of dude - pull_value - (0 if techniques_win_ties otherwise 1)
      tell_outcome dude

  tell_outcome:
    takes: { dude: dude }
    does: if succeeded, say "{dude} succeeds." otherwise say "{dude} fails."
