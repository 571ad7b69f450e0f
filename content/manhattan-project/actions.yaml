actions:
  use_space:
    menu: board_move
    for: space in open_spaces where no effect or can do effect
    label: Use {space}
    does: |
      set this_turn to placing
      if not picks_crew of space, occupy space
      collect_from space
      set_off space

  block_space:
    menu: board_move
    when: any my supply # Design Bomb and Construction always have room.
    label: Block a space, without its action
    does: |
      set this_turn to placing
      choose space from open_spaces where it is not assembly_lab as space_to_block asking "Block which space?"
      occupy space
      set_off space

  use_building:
    menu: building_move
    for: building in my_open_buildings
    label: Use {building}
    does: |
      set this_turn to placing
      occupy building
      collect_from building

  block_building:
    menu: building_move
    label: Block one of your buildings, without its output
    does: |
      choose building from my_open_buildings as building_to_block asking "Block which building?"
      set this_turn to placing
      occupy building

  retrieve:
    when: no my supply or any my_placed_workers
    label: Retrieve workers
    does: |
      set this_turn to retrieving
      dismiss staff of main_board where terms is contract and (owner is me or not own_contractors_only)
      dismiss my supply where terms is contract
      dismiss staff of my buildings where terms is contract
      move my_placed_workers to my supply
      repeat smallest_workforce - count of my supply times
        move first of my recruits where job is laborer to my supply
        say "{me} takes a new laborer."
      say "{me} has {my workers} at home."

  test_bomb:
    menu: bomb_move
    for: bomb in my stockpile where not installed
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
    for: bomb in my stockpile where not installed
    label: Install {bomb} on a bomber, for 5 points
    does: |
      pay 1 bomber
      set installed of bomb to true
      check_for_win

expressions:
  open_spaces: main_board where has_crew_for(it) and (no staff or unlimited) and can pay cost
  my_open_buildings: my buildings where is_ready(it)
  is_ready:
    takes: { building: building }
    is: has_crew_for(building) and no staff of building and can pay cost of building

verbs:
  occupy:
    takes: { site: site }
    does: |
      send_crew site to site
      pay cost of site

  collect_from:
    takes: { site: site }
    text: use {site}
    does: |
      let goods be yields of site
      let other_goods be or_yields of site
      if any other_goods, produce goods or produce other_goods as output asking "What does {site} produce?"
      otherwise if any goods, produce goods
      do effect of site

  set_off:
    takes: { space: spot }
    does: |
      if any rivals_get of space, as each of rivals, produce rivals_get of space
      do side_effect of space

  produce:
    takes: { goods: bundle }
    text: take {goods}
    does: |
      for each good in resources_in(goods)
        let amount be amount_in(goods, good)
        if good is natural_uranium, take_cubes amount into natural_uranium
        otherwise if good in jobs, repeat amount times, hire good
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
