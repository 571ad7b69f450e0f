scenarios:
  designs_are_secret:
    about: A laborer draws one design, which rivals do not see.
    given: put uranium_bomb on bomb_deck
    play: take_turn
    steps:
      - choose: use_space design_bomb
      - expect: count of my designs = 1
      - sees: Uranium Bomb
      - never_sees: Uranium Bomb
        seat: 2

  design_limit:
    about: A scientist draws two, and then you discard down to three.
    given: |
      move [uranium_bomb, small_plutonium_bomb, large_plutonium_bomb] to my designs
      put bomb_of_40 on bomb_deck
      enlist scientist
      as player_2, send_one my supply to design_bomb
    play: take_turn
    steps:
      - choose: [use_space design_bomb, worker permanent_scientist]
      - expect: count of my designs = 5
      - choose: [design uranium_bomb, design bomb_of_40]
      - expect:
          - count of bomb_deck = 29
          - count of bomb_discards = 2
          - count of my designs = 3

  only_your_own_scientist_draws_two:
    about: A scientist who is already on the space does not help.
    given: as player_2, send_one my recruits where job is scientist to design_bomb
    play: take_turn
    steps:
      - choose: use_space design_bomb
      - expect: count of my designs = 1

  built_bombs_are_not_designs:
    about: They do not count towards the limit. A contract scientist draws two as well.
    given: |
      move [uranium_bomb, small_plutonium_bomb] to my stockpile
      move first of agency of scientist to my supply
    play: take_turn
    steps:
      - choose: [use_space design_bomb, worker contract_scientist]
      - expect: count of my designs = 2
      - illegal: design uranium_bomb

  the_bomb_deck_runs_out:
    about: The discards are reshuffled, and after that there is nothing to draw.
    given: |
      remove bomb_deck
      move uranium_bomb to bomb_discards
      enlist scientist
    play: take_turn
    steps:
      - choose: [use_space design_bomb, worker permanent_scientist]
      - expect:
          - count of my designs = 1
          - uranium_bomb in my designs

  building_a_bomb:
    about: The lab takes the crew and fuel of one design, which can be tested at once.
    given: |
      move uranium_bomb to my designs
      gain 4 enriched_uranium
      enlist engineer
    play: take_turn
    steps:
      - choose: use_space assembly_lab
      - expect:
          - uranium_bomb in my stockpile
          - count of staff of assembly_lab = 2
          - my enriched_uranium = 1
          - my victory_points = 12
      - offered: [test_bomb uranium_bomb, install_bomb uranium_bomb, no]
      - sees: Uranium Bomb
        seat: 2

  a_bomb_needs_crew_and_fuel:
    about: Neither is enough alone.
    given: |
      move uranium_bomb to my designs
      gain 3 enriched_uranium
    play: take_turn
    steps:
      - illegal: use_space assembly_lab
      - do: enlist engineer then lose 1 enriched_uranium
      - illegal: use_space assembly_lab

  the_lab_holds_one_crew:
    about: A rival's crew keeps you out.
    given: |
      move small_plutonium_bomb to my designs
      gain 2 plutonium
      as player_2, send_one my supply to assembly_lab
    play: take_turn
    steps:
      - illegal: use_space assembly_lab

  shared_lab:
    about: With the option there is always room, but still no blocking.
    options: { shared_lab: true }
    given: |
      move small_plutonium_bomb to my designs
      gain 2 plutonium
      as player_2, send_one my supply to assembly_lab
    play: take_turn
    steps:
      - legal: use_space assembly_lab
      - choose: block_space
      - illegal: space assembly_lab
