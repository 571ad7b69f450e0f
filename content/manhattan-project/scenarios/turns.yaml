scenarios:
  forced_choice:
    about: Retrieving needs somebody out, and placing needs somebody in.
    play: take_turn
    steps:
      - illegal: [retrieve, no]
      - do: repeat 4 times, send_one my supply to design_bomb
      - offered: [retrieve]

  place_or_retrieve:
    about: With some workers out and some at home, you may do either.
    given: send_one my supply to small_mine
    play: take_turn
    steps:
      - offered: [place_workers, retrieve]
      - choose: place_workers
      - illegal: [retrieve, no]

  step_order:
    about: You may skip the main board, but cannot go back to it after using a building.
    given: move [test_factory, test_mine] to my buildings
    play: take_turn
    steps:
      - choose: [staff_building, use_building test_factory]
      - expect: my dollars = 14
      - offered: [staff_building, no]
      - choose: staff_building
      - offered: [use_building test_mine, block_building]

  one_space_then_any_buildings:
    about: A turn has one main-board placement, then as many buildings as you like.
    given: move [test_factory, test_mine] to my buildings
    play: take_turn then as player_2, take_turn
    steps:
      - choose: use_space small_grant
      - offered: [staff_building, no]
      - choose: staff_building
      - offered: [use_building test_factory, use_building test_mine, block_building]
      - choose: [use_building test_factory, staff_building, use_building test_mine]
      - expect: count of my supply = 1
      - turn: 2

  a_space_holds_one_worker:
    about: An occupied space can be neither used nor blocked.
    play: take_turn then as player_2, take_turn
    steps:
      - choose: use_space small_mine
      - turn: 2
      - illegal: use_space small_mine
      - choose: block_space
      - illegal: space small_mine

  two_spaces_hold_any_number:
    about: Design Bomb and Construction never fill up.
    given: as player_2, send_one my supply to design_bomb then send_one my supply to construction
    play: take_turn
    steps:
      - legal: [use_space design_bomb, use_space construction]

  workers_are_offered_by_sort:
    about: You pick among the sorts of worker that you have at home.
    given: |
      enlist scientist
      move first of agency of laborer to my supply
    play: take_turn
    steps:
      - choose: use_space small_mine
      - offered: [worker permanent_laborer, worker permanent_scientist, worker contract_laborer]
      - choose: worker contract_laborer
      - expect:
          - terms of first of staff of small_mine is contract
          - count of my supply = 5

  block_with_side_benefit:
    about: A blocked grant pays you nothing, but still pays rivals and feeds the incentive cash.
    players: 3
    play: take_turn
    steps:
      - choose: [block_space, space shared_grant]
      - expect:
          - my dollars = 10
          - dollars of player_2 = 12
          - dollars of player_3 = 12
          - incentive = 1
          - count of staff of shared_grant = 1

  a_block_pays_the_cost:
    about: Blocking costs what using would.
    given: |
      enlist scientist
      gain 2 reactor_uranium
    play: take_turn then take_turn
    steps:
      - choose: [block_space, space public_reactor]
      - expect:
          - my reactor_uranium = 0
          - my plutonium = 0
      - choose: [place_workers, block_space, space espionage]
      - expect: my dollars = 7

  a_block_meets_the_requirement:
    about: You cannot block without the right worker or the money, and never the Assembly Lab.
    given: |
      lose 8 dollars
      gain 2 reactor_uranium
    play: take_turn
    steps:
      - choose: block_space
      - legal: [space construction, space transport]
      - illegal:
          - space public_reactor
          - space invasion
          - space espionage
          - space headhunter
          - space vehicle_dealer
          - space assembly_lab
