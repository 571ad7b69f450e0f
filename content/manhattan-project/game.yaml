game:
  id: manhattan-project
  name: The Manhattan Project
  description: >
    Each turn, place workers or call them home. Mine uranium, truck it to your reactor or enrichment
    supply, make fuel of it, and build bombs. The first to reach the target score wins.
  players: { min: 2, max: 5 }
  setup: |
    shuffle building_deck
    shuffle bomb_deck
    shuffle market
    refill_market
    set unlimited of assembly_lab to shared_lab
    dismiss all_contractors # to their agencies
    as each of players
      gain 10 dollars + 1 fighter + 1 bomber + 1 truck
      repeat smallest_workforce times, enlist laborer
  play: |
    choose starter from players at random
    take_turns_from starter
  score: victory_points

options:
  shared_lab:
    description: The Assembly Lab holds any number of crews, not one at a time.
    default: false
  own_contractors_only:
    description: Retrieving clears only your own contractors from the main board, not everyone's.
    default: false

expressions:
  market_prices: "[2, 3, 4, 6, 8, 10]"
  uranium_cubes: 12
  points_per_truck: 2
  building_limit: 10
  design_limit: 3
  smallest_workforce: 4

verbs:
  take_turns_from:
    takes: { starter: player }
    does: |
      let turn_order be starting_with(players, starter)
      # Each player starts with $2 more than the one before.
      for each n in numbers(1, count of players - 1), as nth(turn_order, n + 1), gain (2 * n) dollars
      repeat, as each of turn_order, take_turn

  # Bombs may be tested and installed before, between and after the other moves of any turn.
  take_turn: |
    set this_turn to nothing
    repeat while no this_turn
      if must_place, board_move or staff_building or bomb_move as placement
        asking "Place on the main board, or skip it and go to your buildings."
      otherwise place_workers or retrieve or bomb_move as turn asking "Place workers or retrieve them."
    if this_turn is placing
      may repeat, staff_building or bomb_move as follow_up asking "Anything more this turn?"
    otherwise
      may repeat, bomb_move as follow_up asking "Anything more this turn?"

  check_for_win: if my victory_points >= target_score, win "the target score was reached"
