# Stand-ins for the Autômato's 18 cards. The README shows how to type in the real ones.
cards:
  action_1:
    kind: action_card
    name: Action 1
    arrow: 3
    mark: feather
    era_1: [cane_field, portrait_1, objective_1, sawmill]
    era_2: [sawmill, objective_2, cane_field, objective_1]
    era_3: [objective_3, cane_field, objective_1, objective_2]
  action_2:
    kind: action_card
    name: Action 2
    arrow: 2
    mark: feather
    era_1: [objective_1, objective_3, landscape_1, objective_2]
    era_2: [objective_1, objective_2, scene_1, objective_3]
    era_3: [objective_3, objective_2, sawmill, objective_1]
  action_3:
    kind: action_card
    name: Action 3
    arrow: 4
    era_1: [any_unit, objective_1, farm, objective_2]
    era_2: [objective_3, plantation, any_unit, objective_1]
    era_3: [objective_2, farm, any_unit, objective_3]
  action_4:
    kind: action_card
    name: Action 4
    arrow: 1
    era_1: [objective_2, any_unit, objective_3, mine]
    era_2: [foundry, objective_1, objective_2, any_unit]
    era_3: [objective_1, objective_3, mine, any_unit]
  action_5:
    kind: action_card
    name: Action 5
    arrow: 2
    gold_symbol: true
    era_1: [objective_3, its_monarch, furniture, objective_1]
    era_2: [objective_2, fabric, its_monarch, objective_3]
    era_3: [objective_3, objective_1, fabric, objective_2]
  action_6:
    kind: action_card
    name: Action 6
    arrow: 3
    gold_symbol: true
    era_1: [objective_1, sugar, objective_2, any_unit]
    era_2: [roast, objective_3, objective_1, portrait_2]
    era_3: [objective_2, scene_2, objective_3, objective_1]
  action_7:
    kind: action_card
    name: Action 7
    arrow: 1
    era_1: [any_unit, objective_2, objective_3, landscape_2]
    era_2: [objective_1, any_unit, trading_post, objective_2]
    era_3: [objective_1, any_unit, objective_2, trading_post]
  action_8:
    kind: action_card
    name: Action 8
    arrow: 4
    mark: star
    era_1: [any_city, jewels, any_unit, portrait_3]
    era_2: [engines, any_city, landscape_3, foundry]
    era_3: [academy, scene_3, any_city, engines]
  action_9:
    kind: action_card
    name: Action 9
    arrow: 2
    mark: star
    era_1: [landscape_3, any_city, engines, any_unit]
    era_2: [scene_3, jewels, any_city, portrait_3]
    era_3: [any_city, academy, portrait_3, jewels]

  movement_1:
    kind: movement_card
    name: Movement 1
    arrow: 2
    mark: feather
    rows: [lose_card, to_home, lose_token, to_unexplored]
    explores: [f]
    path: [l, ll, fll]
  movement_2:
    kind: movement_card
    name: Movement 2
    arrow: 4
    mark: feather
    rows: [to_home, lose_token, lose_card, lose_token]
    explores: [r]
    path: [r, rr, frr]
  movement_3:
    kind: movement_card
    name: Movement 3
    arrow: 3
    rows: [gain_token, to_unexplored, to_capital, gain_card]
    explores: [f, l, r]
    path: [f, ff, fff]
  movement_4:
    kind: movement_card
    name: Movement 4
    arrow: 1
    rows: [to_unexplored, gain_card, to_units, lose_token]
    explores: [l, f, r]
    path: [f, fl, ffl]
  movement_5:
    kind: movement_card
    name: Movement 5
    arrow: 2
    rows: [to_capital, to_unexplored, gain_token, to_city]
    explores: [r, f, l]
    path: [f, fr, ffr]
  movement_6:
    kind: movement_card
    name: Movement 6
    arrow: 4
    rows: [gain_card, to_city, to_unexplored, to_units]
    explores: [f, r]
    path: [r, fr, ffr]
  movement_7:
    kind: movement_card
    name: Movement 7
    arrow: 1
    reshuffles: true
    rows: [era_bonus, to_unexplored, era_bonus, to_capital]
    explores: [f, l]
    path: [l, fl, ffl]
  movement_8:
    kind: movement_card
    name: Movement 8
    arrow: 3
    mark: star
    rows: [gain_gold, gain_card, gain_gold, to_unexplored]
    explores: [f, l, r, bl, br]
    path: [f, ff, ffr]
  movement_9:
    kind: movement_card
    name: Movement 9
    arrow: 1
    mark: star
    rows: [gain_card, gain_gold, gain_token, gain_gold]
    explores: [f, r, l, br, bl]
    path: [f, ff, ffl]

  # An Action card's rows name these, or any order in components.yaml.
  objective_1: { kind: order, name: objective 1, objective_number: 1 }
  objective_2: { kind: order, name: objective 2, objective_number: 2 }
  objective_3: { kind: order, name: objective 3, objective_number: 3 }

  # Hexes as seen from the compass. Each letter is a step: f ahead, l front left, r front right, b back.
  f: { kind: position, name: 1 ahead, ahead: 1 }
  l: { kind: position, name: 1 front left, aside: -1 }
  r: { kind: position, name: 1 front right, aside: 1 }
  b: { kind: position, name: behind, ahead: -1 }
  bl: { kind: position, name: back left, ahead: -1, aside: -1 }
  br: { kind: position, name: back right, ahead: -1, aside: 1 }
  ff: { kind: position, name: 2 ahead, ahead: 2 }
  fl: { kind: position, name: 1 ahead + 1 front left, ahead: 1, aside: -1 }
  fr: { kind: position, name: 1 ahead + 1 front right, ahead: 1, aside: 1 }
  ll: { kind: position, name: 2 front left, aside: -2 }
  rr: { kind: position, name: 2 front right, aside: 2 }
  fff: { kind: position, name: 3 ahead, ahead: 3 }
  ffl: { kind: position, name: 2 ahead + 1 front left, ahead: 2, aside: -1 }
  ffr: { kind: position, name: 2 ahead + 1 front right, ahead: 2, aside: 1 }
  fll: { kind: position, name: 1 ahead + 2 front left, ahead: 1, aside: -2 }
  frr: { kind: position, name: 1 ahead + 2 front right, ahead: 1, aside: 2 }
  lll: { kind: position, name: 3 front left, aside: -3 }
  rrr: { kind: position, name: 3 front right, aside: 3 }
