# What the spaces of the main board do.
verbs:
  draw_designs:
    takes: { space: spot }
    text: draw a design, or 2 with a scientist
    does: |
      deal (2 if job of last of staff of space is scientist otherwise 1) from bomb_deck to my designs
      repeat while count of my designs > design_limit
        choose design from my designs as design_to_discard asking "Discard which design?"
        move design to bomb_discards

  construct:
    text: buy a building; an engineer gets either of the cheapest 2 free
    does: buy asking "Build which? You have ${my dollars}."

  refill_market: |
    let gaps be count of market_prices - count of market
    deal gaps + 1 - count of preview from building_deck to preview
    deal gaps from preview to market
    for each building in market, set price of building to nth(market_prices, place of building)

  add_incentive:
    text: add $1 to the incentive cash
    does: increase incentive then say "The incentive cash rises to ${incentive}."

  invade:
    text: shoot down aircraft with fighters, and bomb one building
    does: |
      attack asking "Make your first attack."
      may repeat, attack asking "Attack again?"
      set raided to false

  spy:
    text: staff and use a rival's empty building
    does: |
      choose building from spy_targets as spy_target asking "Spy on which building?"
      occupy building
      occupy espionage
      may collect_from building as spy_output asking "Use it? If not, you only block it."

  hire_anyone:
    text: hire a worker of any job
    does: |
      choose role from jobs where is_for_hire(it) as hire asking "Hire whom?"
      hire role

  build_vehicles:
    takes: { selection: list of resource }
    text: "take a vehicle (on offer: {selection}), and a second for $3 more"
    does: |
      take_vehicle selection
      may pay 3 dollars then take_vehicle selection as double_buy asking "Buy a second vehicle?"

  take_vehicle:
    takes: { selection: list of resource }
    text: take another
    does: |
      choose vehicle from selection as vehicle asking "Take which vehicle?"
      gain 1 vehicle

  haul:
    takes: { rate: number }
    text: move uranium with your trucks
    does: |
      set truck_points to rate * my truck
      may repeat while truck_points > 0
        delivery asking "You have {truck_points} truck {truck_points|point|points} to spend."
        decrease truck_points

  rivals_haul:
    text: rivals do so at 1 point less per truck
    does: as each of rivals, haul points_per_truck - 1

  assemble:
    text: build one of your designs, with its crew and fuel
    does: |
      choose bomb from my designs where can pay cost and has_crew_for(it) as bomb_to_build asking "Build which bomb?"
      move bomb to my stockpile
      send_crew bomb to assembly_lab
      pay cost of bomb
      check_for_win

expressions:
  is_affordable:
    takes: { building: building }
    is: price of building <= my dollars or (any my_engineers and place of building <= 2)
  # One more worker than the building's crew is needed, for the space itself.
  spy_targets: >
    buildings of rivals where crew < count of my supply and is_ready(it)
    and amount_in(cost, dollars) <= my dollars - amount_in(cost of espionage, dollars)

actions:
  buy:
    for: building in market where is_affordable(it)
    label: Build {building}, priced ${price of building}
    does: |
      let asked be price of building
      let rank be place of building
      move building to my buildings
      set price of building to 0
      if asked <= my dollars, send_one my supply to construction
      otherwise send_one my_engineers to construction
      if rank > 2 or job of last of staff of construction is not engineer, pay asked dollars
      if rank = 1, gain incentive dollars then set incentive to 0
      if count of my buildings > building_limit
        choose old from my buildings where it is not building as building_to_discard
          asking "Discard which building to make room?"
        clear old
        move old to building_discards
      refill_market

  shoot_fighter:
    menu: attack
    when: my fighter > 0
    for: rival in rivals where fighter of it > 0
    label: Spend a fighter to destroy a fighter of {rival}
    does: pay 1 fighter then as rival, lose 1 fighter

  shoot_bomber:
    menu: attack
    when: my fighter > 0
    for: rival in rivals where bomber of it > 0
    label: Spend a fighter to destroy a bomber of {rival}
    does: pay 1 fighter then as rival, lose 1 bomber

  raid:
    menu: attack
    when: my bomber > 0 and not raided
    for: rival in rivals where any buildings
    label: Spend {fighter of rival + 1} {fighter of rival + 1|bomber|bombers} to destroy a building of {rival}
    does: |
      pay (fighter of rival + 1) bomber
      set raided to true
      choose building from buildings of rival as bombing_target asking "Destroy which building?"
      if any staff of building, as rival
        choose worker from sort of staff of building as casualty asking "Who is lost with {building}?"
        dismiss first of staff of building where sort is worker
        say "A {worker} is lost with {building}."
      clear building
      put building on building_deck

  fill_reactor:
    menu: delivery
    label: Truck a cube to the reactor supply
    does: convert 1 natural_uranium into 1 reactor_uranium

  fill_enrichment:
    menu: delivery
    label: Truck a cube to the enrichment supply
    does: convert 1 natural_uranium into 1 enrichment_uranium

  use_pipeline:
    menu: delivery
    label: Spend 1 enriched uranium to pipe 4 cubes from the reserve to the reactor supply
    does: pay 1 enriched_uranium then take_cubes 4 into reactor_uranium
