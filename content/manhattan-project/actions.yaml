# Each placing action sets `this_turn` itself, since the Director goes straight to the one that it wants.
actions:
  place_workers:
    when: any my supply # Design Bomb and Construction always have room.
    label: Place workers
    does: |
      set this_turn to placing
      board_move or staff_building as placement asking "Place on the main board, or skip it and go to your buildings."

  staff_building:
    when: any my supply and any my_open_buildings
    label: Place workers on one of your buildings
    does: |
      set this_turn to placing
      building_move as building_placement asking "Which building?"

  use_space:
    menu: board_move
    for: space in open_spaces where no effect or can do effect
    label: "Use {space}: {summary of space}"
    does: |
      set this_turn to placing
      if not picks_crew of space, occupy space
      collect_from space
      set_off space

  block_space:
    menu: board_move
    when: any my supply
    label: Block a space, without its action
    does: |
      set this_turn to placing
      choose space from open_spaces where it is not assembly_lab as space_to_block asking "Block which space?"
      occupy space
      set_off space

  use_building:
    menu: building_move
    for: building in my_open_buildings
    label: >-
      Use {building}: send {crew of building} {crew of building|worker|workers} and pay {cost of building}
      for {yields of building}{" or its other output" if any or_yields of building otherwise ""}
    does: |
      set this_turn to placing
      occupy building
      collect_from building

  # Its menu opens only when a building is ready, so it needs no `when`.
  block_building:
    menu: building_move
    label: Block one of your buildings, without its output
    does: |
      set this_turn to placing
      choose building from my_open_buildings as building_to_block asking "Block which building?"
      occupy building

  retrieve:
    when: not must_place
    label: Retrieve workers
    does: |
      set this_turn to retrieving
      for each contractor in contractors_at_work
        let post be holder of contractor
        if post is me or post in my buildings, dismiss contractor
        otherwise if post is a spot and (owner of contractor is me or not own_contractors_only), dismiss contractor
      move my_placed_workers to my supply
      repeat smallest_workforce - count of my supply times
        enlist laborer
        say "{me} takes a new laborer."
      say "{me} has {my workers} at home."

  test_bomb:
    menu: bomb_move
    when: any my stockpile
    for: bomb in my_loose_bombs
    label: Test {bomb}
    does: |
      move bomb to bomb_discards
      if uses_plutonium of bomb
        if not my proven, say "{me} has proven the plutonium bomb."
        set my proven to true
        deal 1 from plutonium_tests to my tests
      otherwise deal 1 from uranium_tests to my tests
      check_for_win

  install_bomb:
    menu: bomb_move
    when: any my stockpile
    for: bomb in my_loose_bombs
    label: Install {bomb} on a bomber, for 5 points
    does: |
      pay 1 bomber
      set installed of bomb to true
      check_for_win

expressions:
  must_place: any my supply and no my_placed_workers
  open_spaces: every spot where (no staff or unlimited) and has_crew_for(it) and can pay cost
  my_open_buildings: my buildings where is_ready(it)
  my_loose_bombs: my stockpile where not installed
  is_ready:
    takes: { building: building }
    is: no staff of building and has_crew_for(building) and can pay cost of building

verbs:
  occupy:
    takes: { site: site }
    does: |
      send_crew site to site
      if any cost of site, pay cost of site

  collect_from:
    takes: { site: site }
    text: use {site}
    does: |
      let goods be yields of site
      let other_goods be or_yields of site
      if any other_goods, produce goods or produce other_goods as output asking "What does {site} produce?"
      otherwise if any goods, produce goods
      if any effect of site, do effect of site

  set_off:
    takes: { space: spot }
    does: |
      if any rivals_get of space, as each of rivals, produce rivals_get of space
      if any side_effect of space, do side_effect of space

  produce:
    takes: { goods: bundle }
    text: take {goods}
    does: |
      for each good in resources_in(goods)
        let amount be amount_in(goods, good)
        if good is natural_uranium, take_cubes amount into natural_uranium
        otherwise if good in jobs, hire good for amount
        otherwise gain amount good

  # Giving cubes back to the reserve only matters when it is about to run short, so it is offered then.
  take_cubes:
    takes: { cubes: number, into pool: resource }
    does: |
      may repeat while my uranium_reserve < cubes
        choose cube from [reactor_uranium, enrichment_uranium] where held > 0 and it is not pool as cube_to_return
          asking "Your reserve has {my uranium_reserve} of the {cubes} needed. Return a cube to it?"
        lose 1 cube
      gain min(cubes, my uranium_reserve) pool
