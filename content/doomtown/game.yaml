game:
  name: Doomtown
  description: >
    Build deeds along your street, hire dudes to hold them, and settle arguments with poker hands. You win
    if, at Sundown, you have more control points than your rival has influence. Money is ghost rock (GR).
  players: 2
  turn_order: from_the_dealer
  setup: set_up
  play: |
    begin_game
    repeat
      increase day
      say "--- Day {day} ---"
      play_gamblin
      play_upkeep
      play_high_noon
      play_sundown
      play_nightfall

options:
  own_faction_starts:
    description: A starting gang may hold only drifters and dudes of the outfit's faction, as in Reloaded.
    default: false
  techniques_win_ties:
    description: A Technique also succeeds on a pull that equals the dude's value.
    default: false
  blank_unscripted:
    description: An imported card that has rules text and no script is played as if it had no text.
    default: false
  harrowed_resist_acing:
    description: A Harrowed dude that a card effect would ace is discarded instead.
    default: true

expressions:
  from_the_dealer: starting_with(players, dealer)
  rival:
    text: your rival
    is: next of me
  upkeep_due:
    takes: { card: card }
    is: upkeep of card + (influence of card if is_outsider(card) otherwise 0) - upkeep_relief of card
  is_outsider:
    takes: { card: card }
    is: card is a dude and is_of_another_faction(card)
  is_of_another_faction:
    takes: { dude: dude }
    is: any faction of dude and faction of my home not in faction of dude
  costly_cards: my_cards where (upkeep > 0 or is_outsider(it)) and upkeep_due(it) > 0
  my_upkeep: total upkeep_due of costly_cards
  my_income: max(0, total production of (my_cards where production != 0 and (owner is me or it is not a deed)))

verbs:
  begin_phase:
    takes: { coming: phase }
    text: begin a phase
    does: expire end_of_phase then set phase to coming

  play_gamblin: |
    begin_phase gamblin
    as each of from_the_dealer, ante
    # Two nearly empty decks could tie for ever.
    repeat 10 times
      play_lowball
      let winner be lower_hand
      as each of from_the_dealer, discard_draw_hand
      expire end_of_round
      if any winner
        as winner, win_lowball
        stop
    as dealer, win_lowball

  ante: |
    if my ghost_rock > 0, pay 1 ghost_rock
    otherwise increase my debt then say "{me} borrows the ante."
    increase pot

  play_lowball: |
    as each of from_the_dealer, deal 5 from my deck to my draw_hand
    reveal_hands
    open_window cheatin_resolution
    as each of from_the_dealer
      if can_punish, gamblin_turn
    close_window

  win_lowball:
    text: win lowball
    does: |
      say "{me} wins lowball and is the Dealer."
      set dealer to me
      gain pot ghost_rock
      set pot to 0

  play_upkeep: |
    begin_phase production_and_upkeep
    as each of from_the_dealer, produce
    expire end_of_production
    as each of starting_with(players, next of dealer), pay_upkeep

  produce:
    text: collect production
    does: |
      gain my_income ghost_rock
      let repaid be min(my debt, my ghost_rock)
      require repaid > 0
      say "{me} repays the ante."
      pay repaid ghost_rock
      decrease my debt by repaid

  pay_upkeep: |
    set my bill to my_upkeep
    repeat while my bill > 0
      settle_upkeep or let_go as upkeep asking "Upkeep is due for {costly_cards}. You have {my ghost_rock} GR."

  play_high_noon: |
    begin_phase high_noon
    say "It is High Noon."
    noon_window
    close_window

  play_sundown: |
    begin_phase sundown
    as each of from_the_dealer
      say "Sundown: {me} has {my control} control and {my influence} influence."
    as each of players
      if takes_the_town, win "control of the town"

  play_nightfall: |
    begin_phase nightfall
    as each of from_the_dealer, nightfall_discard then refill_hand
    as dealer, end_day

  end_day:
    text: end the day
    does: |
      let cards be cards_in_play
      set booted of (cards where not stays_booted) to false
      set used of abilities of cards to false
      set changed_today of cards to false
      set shootouts_today to 0
      expire end_of_day

  nightfall_discard:
    text: discard at Nightfall
    does: |
      may repeat my nightfall_discards times
        choose card from my hand as discard asking "Nightfall: discard a card before you refill your hand?"
        move card to my discard_pile

  refill_hand:
    text: refill a hand
    does: |
      draw my hand_size - count of my hand
      discard_cards count of my hand - my hand_size

actions:
  settle_upkeep:
    label: Pay {my bill} GR of upkeep
    does: pay (my bill) ghost_rock then set my bill to 0
  let_go:
    label: Let a card go
    does: |
      choose card from costly_cards as leaving asking "Discard which card?"
      discard card for the_rules
      set my bill to my_upkeep
