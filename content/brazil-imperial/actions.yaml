actions:
  deploy:
    menu: main_action
    when: my marker is not deploy
    label: "Deploy: a Combat card, and a unit if you wish"
    does: |
      begin deploy
      draw_combat_card
      if improved(deploy), draw_combat_card
      may recruit asking "Deploy which unit?"
  commission:
    menu: main_action
    when: my marker is not paint
    label: Commission a painting
    does: |
      take_painting asking "Which painting?"
      begin paint
      if improved(paint), draw_gold_card
  build:
    menu: main_action
    when: my marker is not build
    label: Build
    does: construction asking "Build what?" then begin build
  renovate:
    menu: main_action
    when: my marker is not renovate and (improved(renovate) or can pay 1 crop) and any empty_buildings
    label: "Renovate: refill an empty building"
    does: |
      choose site from empty_buildings asking "Renovate where?"
      if not improved(renovate), spend 1 crop
      set renovated of site to true
      produce site
      begin renovate
  manufacture:
    menu: main_action
    when: my marker is not manufacture
    label: Manufacture a product, to improve an action
    does: make_product asking "Which product?" then begin manufacture
  harbour:
    menu: main_action
    when: my marker is not harbour
    label: "Harbour: take 2 of a crop"
    does: |
      begin harbour
      choose cargo from [wood, cane, coffee, cotton] asking "Take which crop?"
      collect (3 if improved(harbour) otherwise 2) * cargo
  trade:
    menu: main_action
    when: my marker is not trade
    label: Trade
    does: |
      deals asking "Which trade?"
      settle_goods
      begin trade
      if improved(trade), collect 1 gold
      trim_store
  cash:
    menu: main_action
    for: card in my gold_hand where points = 0
    label: Cash {card} for {gift of card}, before your action
    does: move card to gold_discards then collect gift of card

  recruit:
    for: unit in my barracks where raised or can pay cost
    when: any barracks_sites
    label: "{unit}: strength {strength of unit}, {points of unit} VP, for {price_of(unit)}"
    does: |
      spend price_of(unit)
      choose site from barracks_sites asking "Deploy it where?"
      station unit at site
  take_painting:
    for: painting in studio where can pay cost
    label: "{painting}: {points of painting} VP and {power_words of painting}, for {cost of painting}"
    does: spend cost of painting then move painting to my gallery
  make_product:
    for: made in workshop where can pay cost and can_make(it)
    label: "{made}: {points of made} VP, for {cost of made}"
    does: |
      spend cost of made
      if improved(manufacture), collect 1 gold
      set my new_product to made
      improve asking "Improve which action?"
  improve:
    for: arch in free_arches(my new_product)
    label: "Improve {arch}: {upgrade_words of arch}"
    does: set product of arch to my new_product
  construct:
    menu: construction
    for: plan in plans where from_era <= era and can pay building_price(it) and any spaces_for(it)
    label: "{plan}: {building_price(plan)} for {output of plan} {makes of plan}, {points of plan} VP"
    does: |
      choose site from spaces_for(plan) asking "Build it where?"
      spend building_price(plan)
      erect plan at site
      produce site
  found:
    menu: construction
    when: any monarch_site
    for: city in city_tiles where can pay building_price(it)
    label: Found {city} where your monarch stands, for {building_price(city)}, {points of city} VP
    does: |
      spend building_price(city)
      remove city
      erect city at monarch_site

  export:
    menu: deals
    when: my cotton + my coffee >= 2
    label: 2 cotton or coffee for 2 gold and a Gold card
    does: |
      repeat 2 times
        choose sold from [cotton, coffee] where held > 0 asking "Sell which?"
        lose 1 * sold
      gain 2 gold
      draw_gold_card
  sell_cane:
    menu: deals
    label: 2 cane for 2 gold
    does: convert 2 cane into 2 gold
  sell_wood:
    menu: deals
    label: 2 wood for 1 gold and a Combat card
    does: convert 2 wood into 1 gold then draw_combat_card
  fund_research:
    menu: deals
    label: 2 gold for 1 science
    does: convert 2 gold into 1 science

  free_move:
    menu: movement
    when: my free_moves > 0
    for: origin in post of my army
    label: Free move from {origin}
    does: |
      choose target from neighbours(origin) where may_enter(it) asking "Move where?"
      decrease my free_moves
      lead_troops origin to target
  bonus_move:
    menu: movement
    when: my bonus_moves > 0
    for: origin in post of my army
    label: Bonus move from {origin}, into {reaches of arch_for(my marker)}
    does: |
      choose target from bonus_targets(origin) asking "Move where?"
      decrease my bonus_moves
      lead_troops origin to target

  keep_mission:
    for: mission in my mission_offer
    label: Keep {mission}
    does: move mission to my missions
  build_palace:
    for: palace in my palace_plans
    label: "{palace}: {points of palace} VP, and {power_words of palace}"
    does: move palace to my palaces

expressions:
  empty_buildings: land where builder is me and controller is me and goods = 0 and any makes of building
  # With its capital seized, an empire raises its units wherever it can.
  barracks_sites: >
    land where builder is me and controller is me
    and (not building is a plan or controller of my capital is not me)
  monarch_site: my monarch_post if vacant of my monarch_post otherwise nothing
  price_of: { takes: { unit: unit }, is: (0 if raised of unit otherwise 1) * cost of unit }
  building_price:
    takes: { wanted: building }
    is: loose_cost of wanted if improved(build) otherwise cost of wanted
  spaces_for: { takes: { wanted: building }, is: building_spaces where terrain in terrains of wanted }
  bonus_targets:
    takes: { origin: hex }
    is: neighbours(origin) where terrain in reaches of arch_for(my marker) and may_enter(it)

verbs:
  begin:
    takes: { chosen: action }
    does: |
      set my marker to chosen
      set my acted to true
      for each source in my gallery where paid_on is chosen, collect income of source
      for each source in my palaces where paid_on is chosen, collect income of source
      if era > 1 and bonus of arch_for(chosen) > 0, collect bonus of arch_for(chosen) * gold
  erect:
    takes: { raised_here: building, at site: hex }
    does: |
      set building of site to raised_here
      set builder of site to me
      set controller of site to me
      set renovated of site to false
      say "{me} builds {raised_here} on {site}."
  station:
    takes: { unit: unit, at site: hex }
    does: |
      set raised of unit to true
      set post of unit to site
      move unit to troops of site
      say "{me} deploys {unit} on {site}."
  draw_combat_card: |
    deal 1 from combat_deck to my combat_hand
    if count of my combat_hand > hand_limit
      choose card from my combat_hand as discard asking "Discard which Combat card?"
      move card to combat_discards
  draw_gold_card: |
    if count of gold_deck + count of gold_discards > 0, deal 1 from gold_deck to my gold_hand
    if count of my gold_hand > hand_limit
      choose card from my gold_hand as discard asking "Discard which Gold card?"
      move card to gold_discards
