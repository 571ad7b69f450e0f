scenarios:
  uranium_pools:
    about: A mine gives only what the reserve holds, here 1 cube of 12. Natural cubes cannot be enriched.
    given: |
      move test_mine to my buildings
      gain 9 natural_uranium + 2 reactor_uranium
      enlist scientist
    play: take_turn then take_turn
    steps:
      - choose: [staff_building, use_building test_mine, worker permanent_laborer, no]
      - expect:
          - my natural_uranium = 10
          - my uranium_reserve = 0
      - choose: place_workers
      - illegal: use_space public_enrichment

  returning_cubes:
    about: Cubes returned to the reserve let the mine work in full.
    given: |
      move test_mine to my buildings
      gain 9 natural_uranium + 2 reactor_uranium
      enlist scientist
    play: take_turn then take_turn
    steps:
      - choose:
          - staff_building
          - use_building test_mine
          - worker permanent_laborer
          - cube reactor_uranium
          - cube reactor_uranium
      - expect:
          - my natural_uranium = 12
          - my reactor_uranium = 0
          - my uranium_reserve = 0
      - choose: place_workers
      - illegal: use_space public_enrichment

  which_cubes_can_be_returned:
    about: Reactor and enrichment cubes can, until the reserve has enough.
    given: gain 7 natural_uranium + 2 reactor_uranium + 2 enrichment_uranium
    play: take_turn then as player_2, take_turn
    steps:
      - choose: use_space small_mine
      - offered: [cube reactor_uranium, cube enrichment_uranium, no]
      - choose: cube enrichment_uranium
      - expect: my natural_uranium = 9
      - turn: 2

  the_shared_mine:
    about: Each rival's gift comes from their own reserve, if it has a cube.
    players: 3
    given: as player_3, gain 12 natural_uranium
    play: take_turn
    steps:
      - choose: use_space shared_mine
      - expect:
          - my natural_uranium = 3
          - natural_uranium of player_2 = 1
          - uranium_reserve of player_2 = 11
          - natural_uranium of player_3 = 12

  a_blocked_mine_still_gives_to_rivals:
    about: Only the blocker goes without.
    play: take_turn
    steps:
      - choose: [block_space, space shared_mine]
      - expect:
          - my natural_uranium = 0
          - natural_uranium of player_2 = 1

  transport:
    about: Your trucks give 2 points each and those of rivals 1. The pipeline takes 1 point.
    players: 3
    given: |
      gain 1 truck + 1 enriched_uranium + 5 natural_uranium
      as player_2, gain 2 truck + 5 natural_uranium
      as player_3, lose 1 truck then gain 5 natural_uranium
    play: take_turn then take_turn
    steps:
      - choose: use_space transport
      - expect: truck_points = 4
      - choose: use_pipeline
      - expect:
          - my reactor_uranium = 4
          - my enriched_uranium = 0
          - truck_points = 3
      - choose: [fill_reactor, fill_enrichment, fill_enrichment]
      - expect:
          - my natural_uranium = 2 and my reactor_uranium = 5 and my enrichment_uranium = 2
          - my truck = 2
          - truck_points = 3
      - turn: 2
      - choose: [fill_reactor, fill_reactor, fill_reactor]
      - expect: natural_uranium of player_3 = 5
      - turn: 1

  rivals_haul_clockwise:
    about: You may leave points unspent. Rivals follow in turn.
    players: 3
    given: as each of players, gain 3 natural_uranium
    play: as player_2, take_turn
    steps:
      - choose: [use_space transport, fill_reactor, no]
      - turn: 3
      - choose: no
      - turn: 1
      - expect: truck_points = 1

  blocked_transport:
    about: Rivals still haul, and may use the pipeline.
    given: |
      gain 3 natural_uranium
      as player_2, gain 1 enriched_uranium
    play: take_turn
    steps:
      - choose: [block_space, space transport]
      - turn: 2
      - choose: use_pipeline
      - expect:
          - reactor_uranium of player_2 = 4
          - my natural_uranium = 3

  the_pipeline_repeats_as_far_as_the_reserve_lasts:
    about: The second use finds only 2 cubes.
    given: gain 2 enriched_uranium + 6 natural_uranium
    play: take_turn
    steps:
      - choose: [use_space transport, use_pipeline, use_pipeline]
      - expect:
          - my reactor_uranium = 6
          - my enriched_uranium = 0
