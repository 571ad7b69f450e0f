enums:
  terrain: [plain, forest, deposit, water]
  action: [deploy, paint, build, renovate, manufacture, harbour, trade]
  shape: [cube, cylinder, pentagon]
  genre: [portrait, landscape, scene]
  # The sort of action that an order calls for.
  need: [no_action, a_building, a_city, a_unit, the_monarch, a_painting, a_product, a_renovation]
  trick: [camp, surrender]

resources:
  wood: { plural: wood, pays_for: crop }
  cane: { plural: cane, pays_for: cane_or_coffee }
  coffee: { plural: coffee, pays_for: cane_or_coffee }
  cotton: { plural: cotton, pays_for: crop }
  gold: { plural: gold, pays_for: [wood, cane, coffee, cotton] }
  science: { plural: science, pays_for: gold }
  # Nobody holds these two. They stand in prices that leave a choice.
  cane_or_coffee: { name: cane or coffee, plural: cane or coffee, pays_for: crop }
  crop: { name: of any crop, plural: of any crop }

kinds:
  game:
    fields:
      era: { type: number, default: 1, name: Era }
      round: number
      last_round: flag
      starter: { type: player, show: false }

  player:
    fields:
      marker: { type: action, name: last action }
      capital: { type: hex, show: false }
      compass: { type: hex, show: false }
      heading: { type: direction, default: right, show: false }
      new_product: { type: product, show: false }
      acted: { type: flag, show: false }
      # Either of these ends the Autômato's march.
      fought: { type: flag, show: false }
      met_a_tile: { type: flag, show: false }
      era_seen: { type: number, default: 1, show: false }
      free_moves: { type: number, show: false }
      bonus_moves: { type: number, show: false }
    derived:
      army: { is: army_of(it), show: true }
      monarch_post: { is: first of post of (army where royal), name: monarch on, show: true }
      holdings: holdings_of(it)
      palace_count: { is: count of palaces, name: palaces, show: true }
      products: { is: product of arches where any product, show: true }
      open_points:
        name: points in view
        show: true
        is: >
          total worth of holdings + total points of (units_of(it) where raised) + total points of gallery
          + total points of products + total points of finds + total worth of palaces
          + total worth of completed_missions
      mission_points: total worth of missions
      gold_points: gold_points_of(it)

  hex:
    fields:
      terrain: terrain
      capital_site: flag
      fog: flag
      building: building
      builder: player
      controller: player # The builder, or whoever has seized the building.
      goods: number
      renovated: flag
    derived:
      around: neighbours(it)
      occupier: owner of first of troops
      worth: points of building + (1 if renovated otherwise 0)
      vacant: no building and not fog and terrain is not water and no expedition
      # The rest is for drawing the map.
      ground: >
        sign of building if any building otherwise "?" if fog otherwise "Exped." if any expedition
        otherwise "CAP?" if capital_site otherwise terrain_sign(terrain)
      force: total strength of troops
      needle: needle_on(it)

  # Whatever an Action card, a mission, a palace or a Gold card can ask for.
  order:
    fields:
      need: { type: need, show: false, print: false }
      from_era: { type: number, name: Era, show: false }
      genre: { type: genre, show: false }
      objective_number: { type: number, show: false }
  building:
    extends: order
    fields:
      sign: { type: text, show: false, print: false }
      terrains: { type: list of terrain, name: "on" }
      cost: bundle
      makes: resource
      output: { type: number, default: 2, show: false } # It is printed only where a card states it.
      points: number
      defence: number
      gift: bundle
    derived:
      loose_cost: >
        (amount_in(cost, wood) + amount_in(cost, cane) + amount_in(cost, coffee) + amount_in(cost, cotton)
        + amount_in(cost, cane_or_coffee)) * crop + amount_in(cost, gold) * gold
        + amount_in(cost, science) * science
  plan: { extends: building, starts_in: plans, name: building }
  city: { extends: building, starts_in: left_cities }
  capital_tile: { extends: building, starts_in: capital_tiles }
  painting:
    extends: order
    starts_in: studio
    fields:
      cost: { type: bundle, show: false }
      points: number
      power_words: { type: text, name: gives }
      attack: { type: number, show: false, print: false }
      defence: { type: number, show: false, print: false }
      income: { type: bundle, show: false, print: false }
      paid_on: { type: action, show: false, print: false }
      rewards_exploring: { type: flag, show: false, print: false }
      rewards_winning: { type: flag, show: false, print: false }
  product:
    extends: order
    starts_in: workshop
    fields: { shape: shape, cost: bundle, points: number }

  arch:
    starts_in: arches
    fields:
      action: { type: action, show: false, print: false }
      shape: { type: shape, show: false }
      reaches: { type: list of terrain, name: bonus move into, show: false }
      upgrade_words: { type: text, name: "improved:" }
      product: product
      bonus: number
  unit:
    starts_in: barracks
    fields:
      slot: { type: number, show: false, print: false }
      cost: { type: bundle, show: false }
      strength: number
      points: { type: number, show: false }
      royal: { type: flag, show: false }
      raised: { type: flag, show: false }
      post: { type: hex, show: false }
      garrison: number # 0 while it stands. Of the units that lie down, the latest has the highest number.
  palace:
    starts_in: palace_plans
    fields:
      points: number
      power_words: { type: text, name: gives }
      per: { type: order, name: 1 more for each, print: false }
      guards: { type: number, name: their defence, print: false }
      income: { type: bundle, print: false }
      paid_on: { type: action, name: with action, print: false }
    derived:
      # Only buildings that its owner built and still holds count.
      worth: >
        points + (count of (holdings_of(owner) where building is per and builder is controller) if per is a plan
        otherwise tally(per, owner) if any per otherwise 0)
  mission:
    starts_in: mission_deck
    fields:
      for_era: { type: number, required: true, name: Era }
      objectives: parts of objective
      objectives_met: { type: number, name: met }
    derived:
      worth: objectives_met * (for_era + 1)
  objective:
    fields:
      wants: order
      number: { type: number, default: 1, name: at least }
      met: flag
  combat_card:
    starts_in: combat_deck
    fields: { power: { type: number, show: false }, trick: { type: trick, show: false } }
  gold_card:
    starts_in: gold_deck
    fields: { gift: bundle, points: number, wants: order, number: { type: number, name: at least } }
  tile:
    starts_in: tile_deck
    fields:
      strength: number # Only an Expedition has any.
      points: number
      gift: bundle
      gold_card: { type: flag, name: a Gold card }
      quilombo: flag

zones:
  plans: { holds: plan, show: none }
  workshop: { holds: product, show: none }
  studio: { holds: painting, show: count, name: paintings on offer }
  left_cities: { holds: city, show: none }
  right_cities: { holds: city, show: none }
  capital_tiles: { holds: capital_tile, seen_by: nobody, show: none }
  capital_tiles_in_play: { holds: capital_tile, show: none }
  mission_deck: { holds: mission, seen_by: nobody, show: none }
  tile_deck: { holds: tile, seen_by: nobody, show: none }
  turned_tile: { holds: tile, show: none }
  combat_deck: { holds: combat_card, seen_by: nobody, show: none, refills_from: combat_discards }
  combat_discards: { holds: combat_card, show: none }
  gold_deck: { holds: gold_card, seen_by: nobody, show: none, refills_from: gold_discards }
  gold_discards: { holds: gold_card, show: none }

  troops: { per: hex, holds: unit, show: none }
  expedition: { per: hex, holds: tile }

  missions: { per: player, holds: mission, seen_by: owner }
  sealed_missions: { per: player, holds: mission, seen_by: owner, show: count, name: face-down missions }
  mission_offer: { per: player, holds: mission, seen_by: owner, name: missions to choose from }
  completed_missions: { per: player, holds: mission, show: count }
  combat_hand: { per: player, holds: combat_card, seen_by: owner, name: Combat hand }
  committed: { per: player, holds: combat_card, seen_by: owner, show: none }
  played: { per: player, holds: combat_card, show: none }
  gold_hand: { per: player, holds: gold_card, seen_by: owner, name: Gold hand }
  gallery: { per: player, holds: painting }
  finds: { per: player, holds: tile, show: none }
  palaces: { per: player, holds: palace, show: none }
  palace_plans: { per: player, holds: palace, show: none }
  arches: { per: player, holds: arch, show: none }
  barracks: { per: player, holds: unit, show: none }

expressions:
  land: coast if count of players = 2 otherwise highlands if count of players = 3 otherwise interior
  empire: land where builder is me
  building_spaces: (around of empire) where vacant and (no troops or occupier is me)
  city_tiles: "[first of left_cities, first of right_cities] where any it"
  next_mission: { takes: { wanted: number }, is: first of mission_deck where for_era = wanted }
  holdings_of: { takes: { who: player }, is: land where controller is who }
  units_of: { takes: { who: player }, is: every unit where owner is who }
  army_of: { takes: { who: player }, is: every unit where owner is who and any post }
  arch_for: { takes: { wanted: action }, is: first of my arches where action is wanted }
  improved: { takes: { wanted: action }, is: any my arches where action is wanted and any product }
  free_arches:
    takes: { made: product }
    is: my arches where shape is shape of made and no product
  can_make: { takes: { made: product }, is: made not in my products and any free_arches(made) }
  needle_on: { takes: { site: hex }, is: heading of first of players where compass is site }
  terrain_sign:
    takes: { sort: terrain }
    is: >
      "~~~" if sort is water otherwise "^^^" if sort is forest otherwise "$$$" if sort is deposit
      otherwise "."

  # How many of what an order asks for a player has.
  tally:
    takes: { what: order, who: player }
    is: >
      count of (land where controller is who and building is what) if what is a plan
      otherwise count of (land where controller is who and from_era of building = from_era of what)
      if need of what is a_building
      otherwise count of (land where controller is who and building is a city) if need of what is a_city
      otherwise count of (units_of(who) where raised) if need of what is a_unit
      otherwise count of (units_of(who) where raised and royal) if need of what is the_monarch
      otherwise count of (gallery of who where no genre of what or genre is genre of what)
      if need of what is a_painting
      otherwise count of (arches of who where any product) if need of what is a_product
      otherwise count of (land where controller is who and renovated)

  # The Autômato scores its Gold cards whatever their conditions.
  gold_points_of:
    takes: { who: player }
    is: total points of gold_hand of who where points > 0 and (who is an automa or tally(wants, who) >= number)
