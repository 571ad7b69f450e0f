scenarios:
  starting_position:
    about: Everyone starts alike, with the rest of the workers in the general supply.
    play: take_turn
    steps:
      - expect:
          - count of my supply = 4
          - no my supply where job is not laborer or terms is contract
          - count of my recruits = 8
          - count of agency of jobs = 12
          - my dollars = 10
          - my fighter = 1 and my bomber = 1 and my truck = 1
          - my uranium_reserve = 12
          - no my designs
          - my victory_points = 0
          - incentive = 0

  first_market:
    about: Six buildings that laborers can staff are for sale, and one more is on preview.
    play: take_turn
    steps:
      - expect:
          - count of market = 6
          - no market where engineers > 0 or scientists > 0
          - count of preview = 1
          - count of building_deck = 43
          - count of bomb_deck = 30

  turns_go_clockwise:
    about: Play goes clockwise from the starter, and each later player has $2 more.
    players: 3
    play: take_turns_from player_2
    steps:
      - expect:
          - dollars of player_2 = 10
          - dollars of player_3 = 12
          - my dollars = 14
      - turn: 2
      - choose: use_space small_mine
      - turn: 3
      - choose: use_space design_bomb
      - turn: 1
      - choose: use_space design_bomb
      - turn: 2
