cards:
  # Buildings, from left to right on a player's board.
  sawmill:
    kind: plan
    name: Sawmill
    sign: Saw
    need: a_building
    from_era: 1
    terrains: [forest]
    cost: 1 cane_or_coffee
    makes: wood
    output: 2
    points: 1
    defence: 1
  cane_field:
    kind: plan
    name: Cane Field
    sign: Cane
    need: a_building
    from_era: 1
    terrains: [plain]
    cost: 1 wood
    makes: cane
    output: 2
    points: 1
    defence: 1
  farm:
    kind: plan
    name: Farm
    sign: Farm
    need: a_building
    from_era: 1
    terrains: [plain, forest]
    cost: 1 wood + 1 cane
    makes: coffee
    output: 2
    points: 2
    defence: 1
  mine:
    kind: plan
    name: Mine
    sign: Mine
    need: a_building
    from_era: 1
    terrains: [deposit]
    cost: 2 wood
    makes: gold
    output: 1
    points: 2
    defence: 1
  plantation:
    kind: plan
    name: Plantation
    sign: Plnt
    need: a_building
    from_era: 2
    terrains: [plain, forest]
    cost: 1 wood + 1 coffee
    makes: cotton
    output: 2
    points: 3
    defence: 2
  foundry:
    kind: plan
    name: Foundry
    sign: Fndy
    need: a_building
    from_era: 2
    terrains: [deposit, forest]
    cost: 1 wood + 1 cane + 1 coffee
    makes: gold
    output: 2
    points: 3
    defence: 2
  trading_post:
    kind: plan
    name: Trading Post
    sign: Post
    need: a_building
    from_era: 2
    terrains: [plain, deposit]
    cost: 1 cane + 1 cotton
    makes: coffee
    output: 3
    points: 2
    defence: 2
  church:
    kind: plan
    name: Church
    sign: Chur
    need: a_building
    from_era: 3
    terrains: [plain, forest, deposit]
    cost: 1 wood + 1 cotton + 1 gold
    makes: gold
    output: 2
    points: 4
    defence: 3
  academy:
    kind: plan
    name: Academy
    sign: Acad
    need: a_building
    from_era: 3
    terrains: [plain, forest, deposit]
    cost: 1 coffee + 1 cotton + 2 gold
    makes: science
    output: 2
    points: 5
    defence: 3

  wood_capital:
    kind: capital_tile
    name: a capital
    sign: CAP
    gift: 2 wood + 2 gold
    points: 3
    defence: 4
  cane_capital:
    kind: capital_tile
    name: a capital
    sign: CAP
    gift: 2 cane + 2 gold
    points: 3
    defence: 4
  coffee_capital:
    kind: capital_tile
    name: a capital
    sign: CAP
    gift: 2 coffee + 2 gold
    points: 3
    defence: 4
  cotton_capital:
    kind: capital_tile
    name: a capital
    sign: CAP
    gift: 2 cotton + 2 gold
    points: 3
    defence: 4

  porto_claro:
    kind: city
    name: Porto Claro
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 2 wood + 1 cane
    points: 4
    defence: 2
  vila_serena:
    kind: city
    name: Vila Serena
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 1 wood + 2 coffee
    points: 4
    defence: 2
  pedra_alta:
    kind: city
    name: Pedra Alta
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 2 wood + 1 coffee
    points: 4
    defence: 3
  rio_manso:
    kind: city
    name: Rio Manso
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 2 cane + 1 coffee
    points: 4
    defence: 3
  campo_largo:
    kind: city
    name: Campo Largo
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 1 wood + 1 cane + 1 gold
    points: 5
    defence: 2
  boa_aurora:
    kind: city
    name: Boa Aurora
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 1 wood + 1 coffee + 1 gold
    points: 5
    defence: 2
  serra_azul:
    kind: city
    name: Serra Azul
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 1 wood + 1 cotton + 1 gold
    points: 5
    defence: 3
  ouro_novo:
    kind: city
    name: Ouro Novo
    sign: CITY
    terrains: [plain, forest, deposit]
    cost: 2 wood + 2 gold
    points: 6
    defence: 3

  # Paintings, named for their type and position. The landscapes' powers give resources.
  portrait_1:
    kind: painting
    name: The Sentry (portrait 1)
    need: a_painting
    genre: portrait
    points: 1
    power_words: +1 defence
    defence: 1
  portrait_2:
    kind: painting
    name: The Captain (portrait 2)
    need: a_painting
    genre: portrait
    cost: 1 cane + 1 coffee
    points: 2
    power_words: +1 attack
    attack: 1
  portrait_3:
    kind: painting
    name: The Marshal (portrait 3)
    need: a_painting
    genre: portrait
    cost: 1 science
    points: 4
    power_words: +1 attack and defence
    attack: 1
    defence: 1
  landscape_1:
    kind: painting
    name: Timber Raft (landscape 1)
    need: a_painting
    genre: landscape
    points: 1
    power_words: 1 wood with each Harbour
    income: 1 wood
    paid_on: harbour
  landscape_2:
    kind: painting
    name: Coffee Slopes (landscape 2)
    need: a_painting
    genre: landscape
    cost: 1 wood + 1 cane
    points: 2
    power_words: 1 coffee with each Renovate
    income: 1 coffee
    paid_on: renovate
  landscape_3:
    kind: painting
    name: River of Gold (landscape 3)
    need: a_painting
    genre: landscape
    cost: 1 cotton + 1 gold
    points: 4
    power_words: 1 gold with each Build
    income: 1 gold
    paid_on: build
  scene_1:
    kind: painting
    name: The Trail (scene 1)
    need: a_painting
    genre: scene
    cost: 1 wood
    points: 1
    power_words: a Gold card for each tile kept
    rewards_exploring: true
  scene_2:
    kind: painting
    name: The Triumph (scene 2)
    need: a_painting
    genre: scene
    cost: 1 coffee + 1 gold
    points: 3
    power_words: a Gold card for each combat won
    rewards_winning: true
  scene_3:
    kind: painting
    name: The Coronation (scene 3)
    need: a_painting
    genre: scene
    cost: 1 gold + 1 science
    points: 5
    power_words: +1 attack
    attack: 1

  furniture:
    kind: product
    name: Furniture (brown cube)
    need: a_product
    shape: cube
    cost: 2 wood
    points: 2
  sugar: { kind: product, name: Sugar (white cube), need: a_product, shape: cube, cost: 2 cane, points: 2 }
  roast:
    kind: product
    name: Roast (black cylinder)
    need: a_product
    shape: cylinder
    cost: 2 coffee
    points: 3
  jewels:
    kind: product
    name: Jewels (yellow cylinder)
    need: a_product
    shape: cylinder
    cost: 2 gold
    points: 4
  fabric:
    kind: product
    name: Fabric (pink pentagon)
    need: a_product
    shape: pentagon
    cost: 2 cotton
    points: 3
  engines:
    kind: product
    name: Engines (blue pentagon)
    need: a_product
    shape: pentagon
    cost: 1 wood + 1 science
    points: 5

  deploy_arch:
    kind: arch
    name: Deploy
    action: deploy
    shape: cube
    reaches: [plain, forest, deposit]
    upgrade_words: a second Combat card
  paint_arch:
    kind: arch
    name: Paint
    action: paint
    shape: cylinder
    reaches: [plain]
    upgrade_words: a Gold card too
  build_arch:
    kind: arch
    name: Build
    action: build
    shape: pentagon
    reaches: [forest]
    upgrade_words: any crop pays for any other
  renovate_arch:
    kind: arch
    name: Renovate
    action: renovate
    shape: cube
    reaches: [deposit, forest]
    upgrade_words: it is free
  manufacture_arch:
    kind: arch
    name: Manufacture
    action: manufacture
    shape: cylinder
    reaches: [plain, deposit]
    upgrade_words: 1 gold back
  harbour_arch:
    kind: arch
    name: Harbour
    action: harbour
    shape: cylinder
    reaches: [water]
    upgrade_words: 3 of the crop
  trade_arch:
    kind: arch
    name: Trade
    action: trade
    shape: pentagon
    reaches: [plain, water]
    upgrade_words: 1 gold more

  scout: { kind: unit, name: Scout, slot: 1, cost: 1 crop, strength: 1, points: 1 }
  archer: { kind: unit, name: Archer, slot: 2, cost: 1 wood + 1 cane, strength: 2, points: 1 }
  monarch: { kind: unit, name: Monarch, slot: 3, cost: 1 cane_or_coffee, strength: 1, points: 2, royal: true }
  dragoon: { kind: unit, name: Dragoon, slot: 4, cost: 1 coffee + 1 cotton, strength: 3, points: 3 }
  cannon: { kind: unit, name: Cannon, slot: 5, cost: 1 wood + 2 gold, strength: 4, points: 3 }

  palace_1: { kind: palace, name: Palace I, points: 1 }
  palace_2:
    kind: palace
    name: Palace II
    points: 1
    power_words: 1 gold with each Harbour
    income: 1 gold
    paid_on: harbour
  palace_3:
    kind: palace
    name: Palace III
    points: 1
    power_words: 1 VP and +2 defence for each Foundry
    per: foundry
    guards: 2
  palace_4:
    kind: palace
    name: Palace IV
    points: 1
    power_words: 1 VP and +2 defence for each Plantation
    per: plantation
    guards: 2
  palace_5:
    kind: palace
    name: Palace V
    points: 1
    power_words: 1 VP for each painting
    per: any_painting
  palace_6: { kind: palace, name: Palace VI, points: 1, power_words: 1 VP for each city, per: any_city }

  skirmish: { kind: combat_card, name: Skirmish +1, power: 1, copies: 8 }
  volley: { kind: combat_card, name: Volley +2, power: 2, copies: 7 }
  charge: { kind: combat_card, name: Charge +3, power: 3, copies: 4 }
  camp_card:
    kind: combat_card
    name: Camp
    trick: camp
    copies: 3
    text: "+1 for each crop you have, up to 4."
  surrender_card:
    kind: combat_card
    name: Surrender
    trick: surrender
    copies: 2
    text: If you lose, take 2 gold.

  nugget: { kind: gold_card, name: Nugget, gift: 1 gold, copies: 10 }
  harvest: { kind: gold_card, name: Harvest, gift: 1 cane + 1 coffee, copies: 3 }
  shipment: { kind: gold_card, name: Shipment, gift: 1 wood + 1 cotton, copies: 3 }
  invention: { kind: gold_card, name: Invention, gift: 1 science, copies: 2 }
  patronage: { kind: gold_card, name: Patronage, points: 2, wants: any_painting, number: 2, copies: 4 }
  parade: { kind: gold_card, name: Parade, points: 2, wants: any_unit, number: 3, copies: 4 }
  industry: { kind: gold_card, name: Industry, points: 3, wants: any_product, number: 3, copies: 4 }
  charter: { kind: gold_card, name: Charter, points: 3, wants: any_city, number: 1, copies: 4 }

  grove: { kind: tile, name: Brazilwood Grove, points: 1, gift: 2 wood, copies: 3 }
  falls: { kind: tile, name: Waterfall, points: 2, copies: 3 }
  ruins: { kind: tile, name: Ruins, points: 1, gold_card: true, copies: 3 }
  river_expedition: { kind: tile, name: River Expedition, strength: 3, points: 3, gift: 1 gold, copies: 3 }
  mountain_expedition:
    kind: tile
    name: Mountain Expedition
    strength: 5
    points: 4
    gold_card: true
    copies: 2
  quilombo_tile: { kind: tile, name: Quilombo, quilombo: true, copies: 2 }

  # Orders that name no one component.
  era_1_building: { kind: order, name: Era I building, need: a_building, from_era: 1 }
  era_2_building: { kind: order, name: Era II building, need: a_building, from_era: 2 }
  era_3_building: { kind: order, name: Era III building, need: a_building, from_era: 3 }
  any_city: { kind: order, name: city, need: a_city }
  any_unit: { kind: order, name: unit, need: a_unit }
  its_monarch: { kind: order, name: monarch, need: the_monarch }
  any_painting: { kind: order, name: painting, need: a_painting }
  any_portrait: { kind: order, name: portrait, need: a_painting, genre: portrait }
  any_landscape: { kind: order, name: landscape, need: a_painting, genre: landscape }
  any_scene: { kind: order, name: scene, need: a_painting, genre: scene }
  any_product: { kind: order, name: product, need: a_product }
  any_renovation: { kind: order, name: renovation, need: a_renovation }
