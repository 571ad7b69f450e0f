expressions:
  stud_bonus: (shooters_bonus if stud of my shooter otherwise 0) + count of backers where stud
  draw_bonus: (0 if stud of my shooter otherwise shooters_bonus) + count of backers where not stud
  shooters_bonus: >
    0 if sidelined of my shooter otherwise influence of my shooter if influence_shoots otherwise bullets of my shooter
  backers: my gang where fighting and it is not my shooter and not sidelined

  # More than any tie-break, which has five digits in base 14.
  tiebreak_span: 600000
  # By rank; then legal before cheatin'; then with the fewest jokers; then by values.
  hand_merit:
    takes: { hand: list of card }
    is: merit_at(shootout_rank(hand), hand, jokers_in(hand))
  merit_at:
    takes: { rank: number, hand: list of card, jokers: number }
    is: >
      (rank * 6 + (0 if cheating(hand) otherwise 3) + 2 - jokers) * tiebreak_span + tiebreak_at(rank, values_in(hand), jokers)
  best_hand:
    takes: { cards: list of card }
    is: best_subset(cards, 5, hand_merit(it))

  # Within its new rank, a hand that was raised loses every tie, and one that was lowered wins it.
  standing:
    takes: { player: player, change: number }
    is: >
      0 if hand_rank of player = 11 or natural_rank of player + change < 1 or change > 0
      otherwise tiebreak_span if change < 0
      otherwise 1 + shootout_tiebreak(draw_hand of player) if shooting and count of draw_hand of player = 5
      otherwise 1 + lowball_tiebreak(draw_hand of player)
  # Nobody, on an exact tie.
  lower_hand: behind_by(lead_of(dealer))
  lead_of:
    takes: { player: player }
    is: >
      hand_rank of player - hand_rank of next of player if hand_rank of player != hand_rank of next of player
      otherwise standing(player, rank_change of player) - standing(next of player, rank_change of next of player)
  behind_by:
    takes: { lead: number }
    is: dealer if lead < 0 otherwise next of dealer if lead > 0 otherwise nothing
  cheatin_note: '", cheatin''" if cheating(my draw_hand) otherwise ""'
  loser_first: starting_with(players, round_loser if any round_loser otherwise attacker)

tables:
  rank_name:
    type: text
    takes: { rank: number }
    by: rank
    values:
      - high card
      - a pair
      - two pair
      - three of a kind
      - a straight
      - a flush
      - a full house
      - four of a kind
      - a straight flush
      - five of a kind
      - the Dead Man's Hand

verbs:
  shoot_it_out: do on_shootout of battleground

  run_shootout: |
    let outer_window be window
    let outer_passes be passes
    let outer_duration be duration
    set duration to end_of_shootout
    begin_shootout
    repeat while both_posses_stand
      fight_round
      as each of players, discard_draw_hand
      set shooter of players to nothing
      expire end_of_round
    # A token that won the job is gone once the shootout ends.
    if on_job, judge_job
    set duration to outer_duration
    end_shootout
    open_window outer_window
    set passes to outer_passes

  begin_shootout:
    text: start a shootout
    does: |
      say "Shootout at {battleground}!"
      set shooting to true
      increase shootouts_today
      for each dude in posse of players, trespass dude

  end_shootout:
    text: end a shootout
    does: |
      for each winner in (players where any posse), say "{winner} wins the shootout."
      smoke_clears
      set headline_played to false
      as each of players, move (my played where headline in keywords) to my discard_pile

  fight_round: |
    set round_loser to nothing
    shootout_window
    close_window
    require both_posses_stand
    as each of starting_with(players, attacker), pick_shooter
    as each of starting_with(players, attacker), make_hand
    as each of players, move my drawn to my draw_hand
    reveal_hands
    resolution_window
    close_window
    require both_posses_stand
    count_casualties
    as each of loser_first, take_casualties
    as each of loser_first
      if both_posses_stand, run_or_stay

  pick_shooter: |
    choose dude from my posse as shooter asking "Who is your shooter?"
    set my shooter to dude
    say "{dude} shoots for {me}: stud bonus {stud_bonus}, draw bonus {draw_bonus}."

  # It leaves up to five cards in `my drawn`.
  make_hand: |
    deal 5 + stud_bonus from my deck to my drawn
    let dealt be count of my drawn
    let swaps be draw_bonus
    may repeat swaps times
      choose face from pips of my drawn as redraw
        asking "You hold {pips of my drawn}. Throw back up to {swaps} in all, then redraw."
      throw_back face
    deal dealt - count of my drawn from my deck to my drawn
    may repeat while count of my drawn > 5
      choose face from pips of my drawn as redraw
        asking "You hold {pips of my drawn}. Discard down to five, or pick None to keep the best five."
      throw_back face
    if count of my drawn > 5, note_values my drawn then move my drawn - best_hand(my drawn) to my discard_pile

  note_values:
    takes: { cards: list of card }
    does: for each card in cards, set dealt_value of card to value of card

  throw_back:
    takes: { face: text }
    does: move first of (my drawn where pips is face) to my discard_pile

  reveal_hands: |
    as each of from_the_dealer, rank_hand
    as each of from_the_dealer, reveal_hand

  rank_hand:
    text: rank a hand
    does: |
      if shooting and count of my draw_hand = 5, set my natural_rank to shootout_rank(my draw_hand)
      otherwise set my natural_rank to lowball_rank(my draw_hand)

  reveal_hand:
    text: reveal a draw hand
    does: |
      say "{me} shows {pips of my draw_hand}: {rank_name(my natural_rank)}, rank {my natural_rank}{cheatin_note}."

  show_new_hand:
    text: rank the new hand
    does: |
      rank_hand
      say "{me} now has {pips of my draw_hand}: {rank_name(my natural_rank)}{cheatin_note}."

  discard_draw_hand:
    text: discard a draw hand
    does: |
      put_away my draw_hand
      set my rank_change to 0
      set my casualty_change to 0
      set my punished to false

  run_or_stay: |
    may repeat
      choose dude from (my posse where can flee it) as flee asking "Does anyone run home? The rest fight on."
      flee dude
  flee:
    takes: { dude: dude }
    text: flee
    does: send_home dude for the_rules
