# Casualties are taken one card at a time, and only in ways that leave the rest exactly coverable.
expressions:
  casualty_cards: (my posse + (attachments of my posse where sidekick in keywords)) where not spent
  most_cover:
    takes: { card: card }
    is: 3 if harrowed of card otherwise 2 if card is a dude otherwise 1
  full_cover:
    takes: { card: card }
    is: most_cover(card) + extra_cover of card
  covered_by:
    takes: { card: card, amount: number }
    is: full_cover(card) if amount = most_cover(card) otherwise amount
  # A dude takes its Sidekicks with it.
  cover_without:
    takes: { card: card }
    is: total full_cover of (casualty_cards where it is not card and holder is not card)
  fits_casualties:
    takes: { card: card, amount: number }
    is: >
      amount <= most_cover(card) and amount <= my casualties
      and my casualties - covered_by(card, amount) <= cover_without(card)
  doomed: >
    my posse where first_casualty and not spent and fits_casualties(it, min(my casualties, most_cover(it)))
  can_cover:
    takes: { card: card, amount: number }
    is: >
      fits_casualties(card, amount)
      and (no doomed or card in doomed or (card in attachments of doomed and amount < my casualties))
  discard_cover:
    takes: { card: card }
    is: 2 if harrowed of card otherwise 1

verbs:
  count_casualties: |
    set round_loser to lower_hand
    if any round_loser, say "{round_loser} loses the round."
    as each of players
      let gap be hand_rank of rival - my hand_rank
      let toll be losers_toll if me is round_loser otherwise 0
      set my casualties to max(0, (1 if gap = 0 otherwise max(0, gap)) + toll + my casualty_change)

  take_casualties: |
    let owed be my casualties
    if owed > 0, say "{me} takes {owed} {owed|casualty|casualties}."
    repeat while my casualties > 0 and any casualty_cards
      set my casualties to min(my casualties, total full_cover of casualty_cards)
      take_a_casualty
    set my casualties to 0

  take_a_casualty: lose_card as casualty asking "Cover {my casualties} {my casualties|casualty|casualties}."

  cover:
    takes: { amount: number, with card: card }
    text: take a casualty
    does: |
      decrease my casualties by covered_by(card, amount)
      set spent of card to true until end_of_round
      if amount < discard_cover(card), send_home card for casualty
      otherwise if amount = discard_cover(card), discard card for casualty
      otherwise ace card for casualty

actions:
  home_as_casualty:
    menu: lose_card
    for: dude in casualty_cards where harrowed and can_cover(it, 1)
    label: Send {dude} home booted, covering 1
    does: cover 1 with dude
  discard_as_casualty:
    menu: lose_card
    for: card in casualty_cards where can_cover(it, discard_cover(it))
    label: Discard {card}, covering {discard_cover(card)}
    does: cover discard_cover(card) with card
  ace_as_casualty:
    menu: lose_card
    for: dude in casualty_cards where it is a dude and can_cover(it, most_cover(it))
    label: Ace {dude}, covering {full_cover(dude)}
    does: cover most_cover(dude) with dude
