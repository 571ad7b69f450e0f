automas:
  director:
    name: The Director
    description: >
      It follows your rules, with its designs face up. Its works is its best reactor or enrichment plant, or
      the Public Reactor until it owns one. Its fuel is what its works makes, its feed is the supply that its
      works draws on, and a batch is the cubes that one use takes.
    default_level: normal
    levels: [easy, normal, hard]
    reveals: designs
    setup: director_starts
    rules:
      take_turn: set this_turn to nothing then director_turn
      occupy: |
        if site is design_bomb and any my_scientists, send_one my_scientists to site
        otherwise occupy site
    answers:
      crew: worker_to_send
      hire: job_to_hire
      hire_terms: worker_to_hire
      bomb_to_build: bomb_to_build
      design_to_discard: design_to_discard
      buy: building_to_buy
      building_to_discard: building_to_discard
      output: output_to_take
      cube_to_return: cube_to_return
      vehicle: vehicle_to_take
      double_buy: my dollars >= 3
      delivery: [fill_reactor, fill_enrichment]
      fill_reactor: my_feed is reactor_uranium
      fill_enrichment: my_feed is enrichment_uranium
      use_pipeline: no
      spy_target: building_to_spy_on
      spy_output: yes
      attack: [raid, shoot_bomber]
      raid: rival_to_attack
      shoot_bomber: rival_to_attack
      shoot_fighter: no
      bombing_target: building_to_bomb
      casualty: worker_to_lose
      # Its own turn bypasses these menus, unless a mod sends it there.
      turn: [place_workers, retrieve]
      placement: [use_space, staff_building]
      follow_up: [test_bomb, install_bomb]
      building_placement: [use_building]
      use_space: space_to_gather
      use_building: building_to_use
      test_bomb: bomb_to_test
      install_bomb: bomb_to_install
      space_to_block: space_to_gather
      building_to_block: building_to_discard
    guide:
      director_turn: Its turn
      director_hauls: A rival uses Transport
      director_takes_a_cube: A rival uses the Shared Mine
      director_is_bombed: A rival bombs one of its buildings

tables:
  trucks_wanted:
    by: my level
    values: { easy: 1, normal: 3, hard: 3 }

procedures:
  director_starts:
    name: Head start
    steps:
      - id: head_start
        when: my level is hard
        say: It starts with an extra $5, 2 trucks and a bomber, and a permanent engineer and scientist.
        does: gain 5 dollars + 2 truck + 1 bomber then hire engineer then hire scientist
        ask: Has it taken them?

  director_turn:
    steps:
      - { id: workers, does: director_moves }
      - id: bombs
        when: any my_loose_bombs
        say: It tests the bombs that are worth testing, then installs the others while it has bombers.
        does: |
          may repeat, test_bomb by bomb_to_test
          may repeat, install_bomb by bomb_to_install
        ask: Did it test or install any?

  director_moves:
    name: Retrieve or place
    order: first possible
    steps:
      - id: retrieve
        when: no my supply or waits_for_crew or waits_for_works
        say: >-
          It retrieves if it has nobody at home, or if it has the fuel for a design and must retrieve to have
          the crew. Unless it has the fuel for a design, it also retrieves if it owns its works, has workers
          on it and could pay to use it again.
        does: retrieve
        ask: Did it retrieve?
    otherwise:
      id: place
      does: director_places then director_staffs

  director_places:
    name: The main board
    order: first possible
    steps:
      - id: assemble
        say: >-
          It places on the main board by the first step that it can follow. Assembly Lab: it builds a design
          that it has the crew and fuel for.
        does: use_space by the_space(assembly_lab)
        lists: [bomb_to_build, worker_to_send]
        ask: Did it build a bomb?
      - id: bomber
        when: my level is not easy and my bomber = 0 and any my_loose_bombs
        say: >-
          Bomber Yard, or else Vehicle Dealer: if it has a bomb to install and no bomber, it takes one, and a
          second vehicle if it can pay.
        does: use_space by yard(bomber_yard)
        lists: vehicle_to_take
        ask: Did it take a bomber?
      - id: construct
        say: >-
          Construction: it buys a building that it wants. If it cannot pay, an engineer may still get one of
          the cheapest 2.
        # It looks before it places, so that it stays away when nothing suits.
        does: |
          choose wanted from market where is_affordable(it) by building_to_buy
          use_space by the_space(construction)
        lists: [building_to_buy, works, building_to_discard]
        ask: Did it buy a building?
      - id: hire
        when: lacks(scientist) or lacks(engineer)
        say: >-
          An office: it hires a scientist or engineer that it lacks. It wants 3 permanent scientists and 2
          permanent engineers, or more if its works or a design needs them.
        does: use_space by office
        lists: [office, job_to_hire, worker_to_hire]
        ask: Did it hire?
      - id: design
        when: no my designs where runs_on_my_fuel(it)
        say: "Design Bomb: if it has no design for its fuel, it draws, with a scientist if it can."
        does: use_space by the_space(design_bomb)
        lists: [design_to_discard]
        ask: Did it draw?
      - id: trucks
        when: my truck < trucks_wanted
        say: >-
          Truck Yard, or else Vehicle Dealer: with fewer than {trucks_wanted} {trucks_wanted|truck|trucks} it
          takes one, and a second vehicle if it can pay.
        does: use_space by yard(truck_yard)
        lists: vehicle_to_take
        ask: Did it take a truck?
      - id: transport
        when: held of my_feed < my_batch and my natural_uranium >= 2
        say: >-
          Transport: with less than a batch in its feed and 2 or more natural uranium, it trucks all that it
          can to its feed.
        does: use_space by the_space(transport)
        lists: []
        ask: Did it use Transport?
      - id: spy
        when: my level is not easy and any best(spy_targets, building_to_spy_on)
        say: "Espionage: it uses a rival's building that does better than the public spaces."
        does: use_space by the_space(espionage)
        lists: [building_to_spy_on]
        ask: Did it spy?
      - id: invade
        when: >
          my level is not easy and my fighter > 0 and my dollars >= 8
          and any best(rivals where bomber of it > 0, rival_to_attack)
        say: >-
          Invasion: it attacks if it has $8 and a fighter, and a rival whom it may attack has a bomber. It
          bombs a building if it can, then shoots down as many bombers as it can.
        does: use_space by the_space(invasion)
        lists: [rival_to_attack, building_to_bomb]
        ask: Did it invade?
      - id: fighters
        when: >
          my level is not easy and my fighter = 0 and any my buildings and any rivals where bomber of it > 0
        say: >-
          Fighter Yard, or else Vehicle Dealer: if it has a building and no fighter, and a rival has a bomber,
          it takes one, and a second vehicle if it can pay.
        does: use_space by yard(fighter_yard)
        lists: vehicle_to_take
        ask: Did it take a fighter?
    otherwise:
      id: gather
      say: It places on the first of these that it can use.
      does: use_space by space_to_gather
      lists: [space_to_gather, worker_to_send, cube_to_return]
      ask: Has it placed the worker?

  director_staffs:
    name: Its buildings
    steps:
      - id: buildings
        say: It uses its buildings, one at a time, for as long as it can.
        does: may repeat, use_building by building_to_use
        lists: [building_to_use, worker_to_send, output_to_take, cube_to_return]
        ask: Has it used all that it can?

  director_hauls:
    steps:
      - say: It trucks all the natural uranium that it can to its feed, and never uses the pipeline.
        lists: works
  director_takes_a_cube:
    steps:
      - say: It takes its cube. If its reserve is empty, it first returns one if it can.
        lists: [cube_to_return, works]
  director_is_bombed:
    steps:
      - say: If workers stand on the building, it picks the one who is lost.
        lists: worker_to_lose

expressions:
  fuel_from:
    takes: { site: site }
    is: amount_in(yields of site, plutonium) + amount_in(yields of site, enriched_uranium)
  my_fuel_makers: my buildings where fuel_from(it) > 0
  my_works: best(my_fuel_makers, works) if any my_fuel_makers otherwise public_reactor
  my_fuel: enriched_uranium if my_works is an enrichment_plant otherwise plutonium
  my_feed: enrichment_uranium if my_works is an enrichment_plant otherwise reactor_uranium
  my_batch: amount_in(cost of my_works, my_feed)
  runs_on_my_fuel:
    takes: { design: bomb }
    is: amount_in(cost of design, my_fuel) > 0
  my_staff: my_placed_workers + my supply where terms is permanent
  lacks:
    takes: { wanted: resource }
    is: >
      (any my recruits where job is wanted)
      and (wanted is laborer or (count of my_staff where job is wanted) < specialists_wanted(wanted))
  specialists_wanted:
    takes: { wanted: resource }
    is: >
      max(3, max(highest scientists of my designs, scientists of my_works)) if wanted is scientist
      otherwise max(2, max(highest engineers of my designs, engineers of my_works))
  waits_for_crew: >
    any my designs where can pay cost and not has_crew_for(it)
    and engineers <= (count of my_staff where job is engineer)
    and scientists <= (count of my_staff where job is scientist)
  waits_for_works: >
    my_works is a building and (any staff of my_works where owner is me) and can pay cost of my_works
    and no my designs where can pay cost
  test_gain:
    takes: { bomb: bomb }
    is: (next_plutonium_test if uses_plutonium of bomb otherwise next_uranium_test) - worth of bomb
  cash_from:
    takes: { site: site }
    is: amount_in(yields of site, dollars)
  ore_from:
    takes: { site: site }
    is: amount_in(yields of site, natural_uranium)
  outputs_of:
    takes: { site: site }
    is: resources_in(yields of site) + resources_in(or_yields of site)
  is_short_of:
    takes: { good: resource }
    is: >
      (good is dollars and my dollars < 10)
      or (good is truck and my truck < trucks_wanted)
      or (good in [bomber, fighter] and held of good < 2)
      or (good in jobs and is_for_hire(good) and (lacks(good) or needs_hands))
  is_new:
    takes: { good: resource }
    is: no my buildings where good in outputs_of(it)
  contract_sorts: "[contract_laborer, contract_engineer, contract_scientist]"
  needs_hands: count of my supply < (total crew of my buildings where no staff)
  is_building_up: my victory_points < 20
  needs_cash: my dollars < 6
  # Cubes in the other supply do not count: it returns them to the reserve as it mines.
  needs_ore: my natural_uranium + held of my_feed < 8
