fixtures:
  great_reactor: { kind: reactor, name: Great Reactor, cost: 3 reactor_uranium, yields: 3 plutonium }
  rich_mine: { kind: mine, name: Rich Mine, yields: 4 natural_uranium }
  mixed_factory: { kind: factory, name: Mixed Factory, yields: 1 dollars, or_yields: 4 dollars }
  spare_design: { kind: bomb, name: Spare Design, cost: 9 plutonium, points: 20 }
  bomb_of_9: { kind: bomb, name: Bomb of 9, cost: 1 enriched_uranium, points: 9 }

verbs:
  offer:
    takes: { stock: list of building }
    does: |
      remove market + preview + building_deck
      move stock to market
      refill_market
  # Leaves the Director wanting nothing, so that each scenario can give it one need.
  settle_in: |
    remove market + preview + building_deck
    repeat 2 times, enlist engineer
    repeat 3 times, enlist scientist
    move spare_design to my designs
    gain 2 truck
  # Leaves it nothing to attack or to guard against.
  disarm_rival: as each of rivals, lose 1 bomber
  take_up_enrichment: move test_plant to my buildings then move uranium_bomb to my designs

expressions:
  placed_on:
    takes: { site: site }
    is: any staff of site where owner is me

scenarios:
  director_retrieves_with_nobody_at_home:
    seats: &normal [automa, human]
    given: repeat 4 times, send_one my supply to construction
    play: take_turn
    steps:
      - expect: count of my supply = 4

  director_retrieves_a_crew_for_a_fuelled_design:
    seats: *normal
    given: |
      send_one my recruits where job is engineer to construction
      move uranium_bomb to my designs
      gain 3 enriched_uranium
    play: take_turn
    steps:
      - expect: [this_turn is retrieving, count of my supply = 5]

  director_retrieves_to_use_its_works_again:
    seats: *normal
    given: |
      settle_in
      move great_reactor to my buildings
      send_one my supply to great_reactor
      gain 3 reactor_uranium
    play: take_turn
    steps:
      - expect: [this_turn is retrieving, no staff of great_reactor]

  director_builds_its_best_bomb_and_installs_it:
    seats: *normal
    given: |
      settle_in
      move [bomb_of_9, uranium_bomb] to my designs
      gain 3 enriched_uranium
    play: take_turn
    steps:
      - expect: ["my stockpile = [uranium_bomb]", my victory_points = 17]

  director_tests_only_its_smallest_plutonium_bomb:
    seats: *normal
    given: settle_in then move [large_plutonium_bomb, small_plutonium_bomb] to my stockpile
    play: take_turn
    steps:
      - expect: [my proven, "my stockpile = [large_plutonium_bomb]", installed of large_plutonium_bomb]

  director_tests_a_bomb_that_the_test_card_outscores:
    seats: *normal
    given: settle_in then move bomb_of_9 to my stockpile
    play: take_turn
    steps:
      - expect: [no my stockpile, my bomber = 1, my victory_points = 14]

  director_fetches_bombers_for_a_waiting_bomb:
    seats: *normal
    given: &waiting settle_in then lose 1 bomber then move uranium_bomb to my stockpile
    play: take_turn
    steps:
      - expect: [installed of uranium_bomb, my bomber = 1, my dollars = 7]

  director_goes_to_the_dealer_when_the_yard_is_taken:
    about: It pays $3 for the space and $3 for a second bomber, and installs one.
    seats: *normal
    given: |
      settle_in then lose 1 bomber then move uranium_bomb to my stockpile
      as player_2, send_one my supply to bomber_yard
    play: take_turn
    steps:
      - expect: [placed_on(vehicle_dealer), installed of uranium_bomb, my bomber = 1, my dollars = 4]

  director_guards_its_buildings_with_fighters:
    seats: *normal
    given: settle_in then lose 1 fighter then move test_mine to my buildings
    play: take_turn
    steps:
      - expect: [placed_on(fighter_yard), my fighter = 2]

  director_on_easy_fetches_no_bombers:
    seats: &easy [automa:easy, human]
    given: *waiting
    play: take_turn
    steps:
      - expect: not placed_on(bomber_yard)

  director_buys_the_cheapest_works_first:
    seats: *normal
    given: settle_in then offer [test_factory, test_mine, test_reactor, great_reactor]
    play: take_turn
    steps:
      - expect: ["my buildings = [test_reactor]", my_works is test_reactor]

  director_adds_works_only_for_its_fuel:
    seats: *normal
    given: settle_in then move test_reactor to my buildings then offer [test_plant, great_reactor]
    play: repeat 2 times, take_turn
    steps:
      - expect: ["my buildings = [test_reactor, great_reactor]", my_works is great_reactor]

  director_buys_a_mine_then_whatever_makes_something_new:
    about: It leaves Lot A, since by then it has a building that makes money.
    seats: *normal
    given: settle_in then gain 10 dollars then offer [test_school, test_factory, test_mine, lot_a]
    play: repeat 4 times, take_turn
    steps:
      - expect: my buildings = [test_mine, test_school, test_factory]

  director_buys_only_works_once_it_has_20_points:
    seats: *normal
    given: |
      settle_in
      move bomb_of_40 to my stockpile
      offer [test_school, test_factory, test_mine]
    play: take_turn
    steps:
      - expect: no my buildings

  director_hires_permanent_specialists:
    seats: *normal
    given: remove market
    play: repeat 3 times, take_turn
    steps:
      - expect:
          - placed_on(scientist_office) and placed_on(engineer_office) and placed_on(headhunter)
          - count of my_scientists = 2
          - count of my_engineers = 1
          - no my supply where terms is contract

  director_sends_a_scientist_to_design_and_keeps_designs_for_its_fuel:
    seats: *normal
    given: |
      settle_in
      remove my designs
      move [uranium_bomb, bomb_of_9] to my designs
      put [small_plutonium_bomb, large_plutonium_bomb] on bomb_deck
    play: take_turn
    steps:
      - expect: my designs = [bomb_of_9, large_plutonium_bomb, small_plutonium_bomb]
      - { seat: 2, sees: Large Plutonium Bomb }

  director_buys_trucks:
    seats: *normal
    given: &one_truck settle_in then lose 2 truck
    play: take_turn
    steps:
      - expect: my truck = 3

  director_on_easy_keeps_to_one_truck:
    seats: *easy
    given: *one_truck
    play: take_turn
    steps:
      - expect: my truck = 1

  director_trucks_uranium_to_its_feed:
    seats: *normal
    given: settle_in then take_up_enrichment then gain 5 natural_uranium
    play: take_turn
    steps:
      - expect: [placed_on(transport), my enrichment_uranium = 3, my enriched_uranium = 1]

  director_hauls_on_a_rivals_turn:
    seats: [human, automa]
    given: as player_2, gain 2 natural_uranium + 1 enriched_uranium
    play: take_turn
    steps:
      - choose: use_space transport
      - { seat: 2, expect: [my reactor_uranium = 1, my enriched_uranium = 1] }

  director_spies_on_the_best_reactor:
    seats: *normal
    given: &spying |
      settle_in
      move [test_reactor, great_reactor] to buildings of player_2
      gain 3 reactor_uranium
    play: take_turn
    steps:
      - expect: [placed_on(great_reactor), my plutonium = 3]

  director_spies_on_a_rich_mine:
    about: Only a mine that beats the Shared Mine's 3 cubes is worth the $3.
    seats: *normal
    given: settle_in then move [test_mine, rich_mine] to buildings of player_2
    play: take_turn
    steps:
      - expect: [placed_on(rich_mine), my natural_uranium = 4, my dollars = 7]

  director_on_easy_uses_the_public_reactor_instead:
    seats: *easy
    given: *spying
    play: take_turn
    steps:
      - expect: [placed_on(public_reactor), my plutonium = 1]

  director_attacks_the_leader:
    players: 3
    seats: [automa, human, human]
    given: |
      settle_in
      gain 1 bomber
      move uranium_bomb to stockpile of player_2
      move bomb_of_40 to stockpile of player_3
      move [test_mine, test_reactor] to buildings of player_3
    play: take_turn
    steps:
      - expect: ["buildings of player_3 = [test_mine]", bomber of player_3 = 0, bomber of player_2 = 1]

  director_spares_a_rival_who_is_not_ahead:
    seats: *normal
    given: settle_in
    play: take_turn
    steps:
      - expect: bomber of player_2 = 1

  director_makes_the_last_fuel_for_a_design_in_public:
    about: Its own plant is shut by a spy, and its design takes 3 enriched uranium.
    seats: *normal
    given: |
      settle_in then take_up_enrichment then disarm_rival
      as player_2, send_one my supply to test_plant
      gain 2 enriched_uranium + 3 enrichment_uranium
    play: take_turn
    steps:
      - expect: [placed_on(public_enrichment), my enriched_uranium = 3]

  director_hires_a_laborer_when_it_needs_nothing_else:
    seats: *normal
    given: settle_in then disarm_rival then move test_reactor to my buildings then gain 8 reactor_uranium
    play: director_places
    steps:
      - expect: [placed_on(laborer_office), no my recruits where job is laborer]

  director_mines_when_short_of_uranium:
    seats: *normal
    given: settle_in then lose 1 fighter
    play: take_turn
    steps:
      - expect: placed_on(shared_mine)

  director_takes_a_grant_when_poor:
    seats: *normal
    given: settle_in then lose 5 dollars
    play: take_turn
    steps:
      - expect: placed_on(shared_grant)

  director_frees_cubes_from_the_wrong_supply:
    about: Otherwise a change of works could strand all of its cubes.
    seats: *normal
    given: settle_in then disarm_rival then take_up_enrichment then gain 12 reactor_uranium
    play: take_turn
    steps:
      - expect: [my natural_uranium = 3, my reactor_uranium = 9]

  director_uses_only_the_buildings_that_it_needs:
    about: It has its $10 and its engineers, so the factory and the school stay empty.
    seats: *normal
    given: |
      settle_in
      move [test_school, test_factory, test_mine, test_reactor] to my buildings
      gain 3 reactor_uranium
    play: director_staffs
    steps:
      - expect:
          - (my buildings where any staff) = [test_mine, test_reactor]
          - job of first of staff of test_mine is laborer

  director_trains_the_specialists_that_it_lacks:
    seats: *normal
    given: move test_school to my buildings
    play: director_staffs
    steps:
      - expect: [count of my_engineers = 2, no my supply where terms is contract]

  director_takes_bombers_before_fighters:
    seats: *normal
    given: move test_hangar to my buildings
    play: director_staffs
    steps:
      - expect: [my bomber = 2, my fighter = 1]

  director_takes_fighters_once_it_has_its_bombers:
    seats: *normal
    given: move test_hangar to my buildings then gain 1 bomber
    play: director_staffs
    steps:
      - expect: [my bomber = 2, my fighter = 3]

  director_takes_the_richer_output:
    seats: *normal
    given: move mixed_factory to my buildings then lose 10 dollars
    play: director_staffs
    steps:
      - expect: my dollars = 4

  director_gives_up_a_contractor_when_bombed:
    seats: [human, automa]
    given: |
      gain 1 bomber
      move test_hangar to buildings of player_2
      as player_2, send_one my supply to test_hangar then send_one agency of scientist to test_hangar
    play: take_turn
    steps:
      - choose: [use_space invasion, raid player_2]
      - expect: count of supply of player_2 = 4

  director_on_hard_has_a_head_start:
    seats: [automa:hard, automa]
    play: stop
    steps:
      - expect: [my dollars = 15, my truck = 3, my bomber = 2, count of my supply = 6]
      - { seat: 2, expect: [my dollars = 10, count of my supply = 4] }

  director_companion_walks_through_a_turn:
    companion: automa
    steps:
      - offered: [director_turn, director_hauls, director_takes_a_cube, director_is_bombed]
      - { choose: director_turn, sees: Did it retrieve? }
      - { choose: no, sees: Did it build a bomb? }
      - { choose: no, sees: Did it take a bomber? }
      - { choose: no, sees: [a first or second mine, Did it buy a building?] }
      - { choose: yes, sees: It uses its buildings, never_sees: Did it hire? }
      - { choose: yes, sees: Did it test or install any? }
      - { choose: no, legal: director_turn }

  director_companion_on_easy_leaves_out_steps:
    companion: automa:easy
    steps:
      - choose: [director_turn, no, no, no, no, no, no, no]
        sees: Has it placed the worker?
        never_sees: [Bomber Yard, Espionage, Invasion, Fighter Yard]

  director_companion_answers_a_raid:
    companion: automa
    steps:
      - { choose: director_is_bombed, sees: A contractor }
      - { choose: done, legal: director_turn }
