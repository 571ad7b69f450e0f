# Setup gives each player 4 permanent laborers, $10, a fighter, a bomber and a truck.
fixtures:
  test_mine: { kind: mine, name: Test Mine, yields: 3 natural_uranium }
  test_factory: { kind: factory, name: Test Factory, yields: 4 dollars }
  test_hangar:
    kind: factory
    name: Test Hangar
    crew: 2
    yields: 2 fighter
    or_yields: 1 bomber + 1 dollars
  test_school: { kind: university, name: Test School, yields: 2 engineer }
  test_reactor:
    kind: reactor
    name: Test Reactor
    crew: 2
    scientists: 1
    cost: 3 reactor_uranium
    yields: 2 plutonium
  test_plant:
    kind: enrichment_plant
    name: Test Plant
    cost: 2 dollars + 2 enrichment_uranium
    yields: 1 enriched_uranium
  test_workshop: { kind: factory, name: Test Workshop, engineers: 1, effect: gain 1 truck }

  lot_a: { kind: factory, name: Lot A, yields: 1 dollars }
  lot_b: { kind: factory, name: Lot B, yields: 1 dollars }
  lot_c: { kind: factory, name: Lot C, yields: 1 dollars }
  lot_d: { kind: factory, name: Lot D, yields: 1 dollars }
  lot_e: { kind: factory, name: Lot E, yields: 1 dollars }
  lot_f: { kind: factory, name: Lot F, yields: 1 dollars }
  lot_p: { kind: factory, name: Lot P, yields: 1 dollars }
  lot_x: { kind: factory, name: Lot X, yields: 1 dollars }

  uranium_bomb:
    kind: bomb
    name: Uranium Bomb
    crew: 2
    engineers: 1
    cost: 3 enriched_uranium
    points: 12
  small_plutonium_bomb:
    kind: bomb
    name: Small Plutonium Bomb
    cost: 2 plutonium
    points: 4
    proven_points: 9
  large_plutonium_bomb:
    kind: bomb
    name: Large Plutonium Bomb
    cost: 4 plutonium
    points: 8
    proven_points: 15
  bomb_of_40: { kind: bomb, name: Bomb of 40, cost: 1 enriched_uranium, points: 40 }
  bomb_of_50: { kind: bomb, name: Bomb of 50, cost: 1 enriched_uranium, points: 50 }

verbs:
  # Lots A to F are for sale, P is on preview and X is on top of the deck.
  lay_out_lots: |
    remove market + preview
    move [lot_a, lot_b, lot_c, lot_d, lot_e, lot_f] to market
    move lot_p to preview
    put lot_x on building_deck
    refill_market
