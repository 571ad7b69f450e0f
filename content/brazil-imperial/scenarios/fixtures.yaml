# Scenarios use the two-player map, wiped to plains, and their own cards, so that they hold under mods.
#
#   a6 b6 c6 d6 e6 f6 g6      `bare_table` puts seat 1's capital on b3 and seat 2's on g3.
#    a5 b5 c5 d5 e5 f5 g5     The compass starts on b3, heading right: ahead is c3, front left c4
#   a4 b4 c4 d4 e4 f4 g4      and front right c2.
#    a3 b3 c3 d3 e3 f3 g3
#   a2 b2 c2 d2 e2 f2 g2      hexes.yaml gives each hex its short name.
#    a1 b1 c1 d1 e1 f1 g1
fixtures:
  hut:
    kind: plan
    name: Hut
    need: a_building
    from_era: 1
    terrains: [plain]
    makes: wood
    points: 1
    defence: 1
  manor: { kind: plan, name: Manor, need: a_building, from_era: 2, terrains: [plain], makes: wood, points: 5 }
  test_city: { kind: city, name: Test City, terrains: [plain], points: 4, defence: 2 }
  card_of_1: { kind: combat_card, name: Card of 1, power: 1 }
  card_of_2: { kind: combat_card, name: Card of 2, power: 2 }
  card_of_3: { kind: combat_card, name: Card of 3, power: 3 }
  test_camp: { kind: combat_card, name: Test Camp, trick: camp }
  gold_of_3: { kind: gold_card, name: Gold of 3, points: 3, wants: any_city, number: 9 }
  gold_of_2: { kind: gold_card, name: Gold of 2, points: 2, wants: any_painting, number: 9 }
  plain_gold_a: { kind: gold_card, name: Plain Gold, gift: 1 gold }
  plain_gold_b: { kind: gold_card, name: Plain Gold, gift: 1 gold }
  plain_gold_c: { kind: gold_card, name: Plain Gold, gift: 1 gold }
  test_find: { kind: tile, name: Test Find, points: 2, gift: 2 wood }
  test_quilombo: { kind: tile, name: Test Quilombo, quilombo: true }
  expedition_of_3: { kind: tile, name: Expedition of 3, strength: 3, points: 3 }
  test_mission:
    kind: mission
    name: Test Mission
    for_era: 1
    objectives: [hut, { wants: any_unit, number: 2 }, any_product]

  builds_huts:
    kind: action_card
    name: Builds Huts
    arrow: 1
    era_1: &huts [hut, hut, hut, hut]
    era_2: *huts
    era_3: *huts
  deploys:
    kind: action_card
    name: Deploys
    arrow: 1
    era_1: &units [any_unit, any_unit, any_unit, any_unit]
    era_2: *units
    era_3: *units
  # Its rows change nothing unless a player has a city.
  straight_on:
    kind: movement_card
    name: Straight On
    arrow: 1
    rows: [to_city, to_city, to_city, to_city]
    explores: [l, r]
    path: [f, ff, fff]
  gives_token:
    kind: movement_card
    name: Gives Token
    arrow: 1
    rows: [gain_token, to_city, to_city, to_city]
    path: [f, ff, fff]

expressions:
  unit_in: { takes: { wanted: number }, is: first of units_of(me) where slot = wanted }

verbs:
  bare_table: |
    set terrain of land to plain
    set fog of land to false
    as nth(players, 2), take_capital g3
    as first of players, take_capital b3
    set heading of players to right
    as each of players, for each sort in every resource, lose held of sort * sort
  # These cards come up next, in order, starting at row 1.
  stack_actions:
    takes: { cards: list of action_card }
    does: put reversed of cards on my action_deck
  stack_movements:
    takes: { cards: list of movement_card }
    does: put reversed of cards on my movement_deck
  # The acting player's units in these slots stand on a hex. The Autômato's take the compass with them.
  field:
    takes: { slots: list of number, at site: hex }
    does: |
      for each n in slots, station unit_in(n) at site
      hand_over site to me
      if me is an automa
        set my compass to site
        set my has_deployed to true
        set my has_marched to true
  lay_garrison:
    takes: { n: number, at site: hex }
    does: |
      station unit_in(n) at site
      hand_over site to me
      set garrison of unit_in(n) to highest garrison of my army + 1
  hold:
    takes: { cards: list of combat_card }
    does: move cards to my combat_hand then count_cards
  # A hex is unexplored, and the next tile found is this one.
  hide:
    takes: { tile: tile, at site: hex }
    does: set fog of site to true then put tile on tile_deck
  give_product:
    takes: { made: product }
    does: set product of first of free_arches(made) to made
  # One Movement phase with this card's first row.
  move_by:
    takes: { card: movement_card }
    does: gather_movement_cards then stack_movements [card] then movement_phase
  signal_now:
    takes: { given: signal }
    does: set my signal to given then follow_signal
