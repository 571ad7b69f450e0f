scenarios:
  spying:
    about: One worker takes the space and a crew takes one building. The spy pays and collects.
    given: |
      move [test_plant, test_mine] to buildings of player_2
      gain 2 enrichment_uranium
    play: take_turn then as player_2, take_turn
    steps:
      - choose: [use_space espionage, building test_plant, yes]
      - expect:
          - my dollars = 5
          - my enrichment_uranium = 0
          - my enriched_uranium = 1
          - enriched_uranium of player_2 = 0
          - count of staff of espionage = 1
          - count of staff of test_plant = 1
      - turn: 2
      - choose: staff_building
      - illegal: use_building test_plant

  a_spy_may_only_block:
    about: The building is shut, and nobody collects.
    given: move test_factory to buildings of player_2
    play: take_turn
    steps:
      - choose: [use_space espionage, no]
      - expect:
          - my dollars = 7
          - count of staff of test_factory = 1

  espionage_needs_an_empty_rival_building:
    about: Your own buildings and occupied ones are no targets.
    given: |
      move test_mine to my buildings
      move test_factory to buildings of player_2
      as player_2, send_one my supply to test_factory
    play: take_turn
    steps:
      - illegal: use_space espionage

  espionage_needs_a_worker_besides_the_crew:
    about: Two workers cannot spy on a building with a crew of two.
    given: |
      move test_hangar to buildings of player_2
      send_one my supply to design_bomb
    play: take_turn
    steps:
      - choose: place_workers
      - legal: use_space espionage
      - do: send_one my supply to design_bomb
      - illegal: use_space espionage

  espionage_needs_both_payments:
    about: The $3 comes on top of the building's cost.
    given: |
      move test_plant to buildings of player_2
      gain 2 enrichment_uranium
      lose 5 dollars
    play: take_turn
    steps:
      - legal: use_space espionage
      - do: lose 1 dollars
      - illegal: use_space espionage

  the_specialist_is_kept_for_the_building:
    about: Your only engineer cannot be wasted on the space.
    given: |
      move test_workshop to buildings of player_2
      enlist engineer
    play: take_turn
    steps:
      - choose: [use_space espionage, yes]
      - expect:
          - job of first of staff of espionage is laborer
          - my truck = 2
