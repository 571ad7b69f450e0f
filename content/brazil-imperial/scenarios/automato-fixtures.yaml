# What the Autômato's scenarios share, besides fixtures.yaml.
fixtures:
  card_x:
    kind: action_card
    name: X
    arrow: 3
    era_1: [portrait_1, hut, hut, hut]
    era_2: &all_huts [hut, hut, hut, hut]
    era_3: *all_huts
  card_y:
    kind: action_card
    name: Y
    arrow: 2
    era_1: [hut, hut, scene_1, hut]
    era_2: *all_huts
    era_3: *all_huts
  card_z:
    kind: action_card
    name: Z
    arrow: 1
    era_1: *all_huts
    era_2: [hut, landscape_1, hut, hut]
    era_3: *all_huts
  fabric_then_deploy:
    kind: action_card
    name: Fabric then Deploy
    arrow: 1
    gold_symbol: true
    era_1: [hut, fabric, any_unit, hut]
    era_2: [fabric, fabric, fabric, fabric]
    era_3: *all_huts
  blank_action:
    kind: action_card
    name: Blank
    arrow: 3
    era_1: &idle [any_renovation, any_renovation, any_renovation, any_renovation]
    era_2: *idle
    era_3: *idle
  mining_mission:
    kind: mission
    name: Mining Mission
    for_era: 1
    objectives: [mine, { wants: era_1_building, number: 2 }, any_renovation]
  courtly_mission:
    kind: mission
    name: Courtly Mission
    for_era: 1
    objectives: [any_scene, any_city, its_monarch]
  second_mission:
    kind: mission
    name: Second Mission
    for_era: 2
    objectives: [any_unit, manor, era_2_building]
  last_mission: { kind: mission, name: Last Mission, for_era: 3, objectives: [hut, manor, any_unit] }
  bends_left:
    kind: movement_card
    name: Bends Left
    arrow: 3
    rows: [to_city, to_city, to_city, to_city]
    path: [l, f, ff]
  third_row_token:
    kind: movement_card
    name: Third Row Token
    arrow: 2
    rows: [to_city, to_city, gain_token, to_city]
    path: [f]
  aims_home:
    kind: movement_card
    name: Aims Home
    arrow: 1
    rows: [to_home, to_city, to_city, to_city]
    path: [f]
  like_card_7:
    kind: movement_card
    name: Like Card 7
    arrow: 1
    reshuffles: true
    rows: [era_bonus, to_city, to_city, to_city]
    path: [l]
  test_ruins: { kind: tile, name: Test Ruins, points: 1, gold_card: true }
  test_surrender: { kind: combat_card, name: Test Surrender, trick: surrender }

verbs:
  # The only free spaces are P, c3, and Q, c5. P opens d3 and d2, and Q opens d6.
  two_spaces: |
    bare_table
    set terrain of (land where no building) to water
    set terrain of [c3, d3, d2, c5, d6] to plain
    set points of building of b3 to 1
    stack_actions [builds_huts]
  # The top rows of every column. The rest are renovations, which it never makes.
  print_rows:
    takes: { orders: list of order }
    does: |
      for each n in numbers(1, 4)
        let wanted be nth(orders, n) if n <= count of orders otherwise any_renovation
        set order of nth(era_1 of blank_action, n) to wanted
        set order of nth(era_2 of blank_action, n) to wanted
        set order of nth(era_3 of blank_action, n) to wanted
  # One Action phase with these rows, starting at the first.
  act_on:
    takes: { orders: list of order }
    does: |
      print_rows orders
      move my action_in_use + my actions_used to my action_deck
      stack_actions [blank_action]
      action_phase
  seal:
    takes: { mission: mission }
    does: move mission to my sealed_missions
  # Nothing is left to build on but these hexes.
  flood_all_but:
    takes: { dry: list of hex }
    does: set terrain of ((land where no building) - dry) to water
  flood: set terrain of (land where no building) to water
  three_moves: hold [card_of_1, card_of_2, card_of_3]
  one_move: set my token to true
