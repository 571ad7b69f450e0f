game:
  name: Automatown
  description: >
    Send your pawns out for robot parts, then build robots from your blueprints. Every robot adds
    strength and a pawn. Once somebody has 15 strength there is one more round, and the strongest wins.
  players: { min: 2, max: 4 }
  setup: |
    shuffle blueprint_deck
    deal 3 from blueprint_deck to blueprint_row
    shuffle spot_deck
    deal count of players + 1 from spot_deck to spot_row
    as each of players
      deal 1 from blueprint_deck to my hand
      set my pawns to starting_pawns
    choose starter from players at random
    set start_player to starter
  play: |
    repeat
      placement_phase
      build_phase
      if last_round, end_game ending
      reset_phase
  score: strength

options:
  lowest_tier_first:
    description: Pawns must go on a card's lowest free tier, as before the rulebook's first [NEW] note.
    default: false
  build_any_time:
    description: You may also build on your turn, before or after placing, and get the robot's pawns at once.
    default: false
  instant_win:
    description: The first build that reaches 15 strength wins on the spot.
    default: false
    needs: build_any_time
  upgrade_scrap:
    description: An upgrade can turn scrap into a low part.
    default: true

expressions:
  target_strength: 15
  starting_pawns: 3
  turn_order: starting_with(players, start_player)

verbs:
  placement_phase: |
    repeat while any players where pawns > 0
      as each of turn_order
        if my pawns > 0, take_turn

  take_turn: |
    if build_any_time, build_robots
    placement asking "Place your pawns. You have {my pawns}."
    if build_any_time, build_robots

  # At the table everyone builds at once, so nobody learns of a build until all have finished.
  build_phase: secretly as each of turn_order, build_robots

  build_robots: may repeat, build asking "Build a robot?"

  reset_phase: |
    increase round
    set taken_by of every tier to nothing
    set pawns of basic_action to 0
    set used of army of players to false
    let leaving be 2 if count of players = 4 otherwise 1
    deal leaving from spot_row to spot_discards
    deal leaving from spot_deck to spot_row
    set start_player to next of start_player
    say "Round {round} begins, with {start_player} first."
    as each of players, gather_pawns
    if any players where strength >= target_strength
      announce_last_round "15 strength was reached"
    otherwise if no blueprint_deck and no blueprint_row
      # Without this, 30 robots shared evenly could leave everyone short of 15 for ever.
      announce_last_round "the blueprints ran out"

  gather_pawns: set my pawns to starting_pawns + my workers

  announce_last_round:
    takes: { reason: text }
    does: |
      set last_round to true
      set ending to reason
      say "This is the last round: {reason}."
