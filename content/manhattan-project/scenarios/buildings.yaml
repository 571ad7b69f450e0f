scenarios:
  a_factory_may_offer_a_choice:
    about: You take one of the two outputs, whole.
    given: move test_hangar to my buildings
    play: take_turn
    steps:
      - choose: [staff_building, use_building test_hangar]
      - offered: [produce, produce_2]
      - choose: produce_2
      - expect:
          - my fighter = 1
          - my bomber = 2
          - my dollars = 11
          - count of staff of test_hangar = 2

  a_crew_must_be_complete:
    about: A building needs its whole crew, with its specialists.
    given: |
      move [test_hangar, test_workshop, test_mine] to my buildings
      repeat 3 times, send_one my supply to design_bomb
    play: take_turn
    steps:
      - choose: [place_workers, staff_building]
      - legal: use_building test_mine
      - illegal: [use_building test_hangar, use_building test_workshop]

  one_specialist_cannot_stand_in_for_another:
    about: A scientist can do plain work, but not the work of an engineer.
    given: |
      move [test_workshop, test_mine] to my buildings
      dismiss my supply
      enlist scientist
    play: take_turn
    steps:
      - choose: staff_building
      - legal: use_building test_mine
      - illegal: use_building test_workshop

  a_reactor_with_a_mixed_crew:
    about: Contractors and permanent workers mix. Spent cubes go back to the reserve.
    given: |
      move test_reactor to my buildings
      move first of agency of scientist to my supply
      gain 2 reactor_uranium + 5 natural_uranium
    play: take_turn
    steps:
      - illegal: staff_building
      - do: gain 1 reactor_uranium
      - choose: [staff_building, use_building test_reactor]
      - expect:
          - my plutonium = 2
          - my reactor_uranium = 0
          - my uranium_reserve = 7
          - count of terms of staff of test_reactor = 2

  an_enrichment_plant_costs_money:
    about: A plant takes both money and cubes.
    given: |
      move test_plant to my buildings
      gain 2 enrichment_uranium
      lose 9 dollars
    play: take_turn
    steps:
      - illegal: staff_building
      - do: gain 1 dollars
      - choose: [staff_building, use_building test_plant]
      - expect:
          - my enriched_uranium = 1
          - my enrichment_uranium = 0
          - my dollars = 0

  graduates_work_at_once:
    about: A university hires either sort, and the new workers can be placed in the same turn.
    given: move [test_school, test_workshop] to my buildings
    play: take_turn
    steps:
      - choose:
          [staff_building, use_building test_school, worker permanent_engineer, worker contract_engineer]
      - expect: count of my_engineers = 2
      - choose: [staff_building, use_building test_workshop, worker contract_engineer]
      - expect: my truck = 2

  a_university_hires_what_is_left:
    about: An empty general supply cuts the output short.
    given: |
      move test_school to my buildings
      remove agency of jobs
      repeat 2 times, remove first of my recruits where job is engineer
    play: take_turn
    steps:
      - choose: [staff_building, use_building test_school]
      - expect: count of my_engineers = 1

  a_building_holds_one_crew:
    about: A building stays occupied in later turns.
    given: move test_factory to my buildings
    play: take_turn then take_turn
    steps:
      - choose: [staff_building, use_building test_factory]
      - choose: place_workers
      - illegal: staff_building

  blocking_a_building:
    about: A block takes the crew and the cost, and gives nothing.
    given: |
      move test_plant to my buildings
      gain 2 enrichment_uranium
    play: take_turn
    steps:
      - choose: [staff_building, block_building]
      - expect:
          - count of staff of test_plant = 1
          - my dollars = 8
          - my enrichment_uranium = 0
          - my enriched_uranium = 0
