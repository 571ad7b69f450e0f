# Stand-in cards. The six that start in the market can be staffed by laborers.
cards:
  surface_scrape:
    kind: mine
    name: Surface Scrape
    crew: 1
    yields: 2 natural_uranium
    starts_in: market
  old_silver_workings:
    kind: mine
    name: Old Silver Workings
    crew: 2
    yields: 3 natural_uranium
    starts_in: market
  open_pit:
    kind: mine
    name: Open Pit
    crew: 3
    yields: 5 natural_uranium
  canyon_claim:
    kind: mine
    name: Canyon Claim
    crew: 1
    engineers: 1
    yields: 2 natural_uranium + 2 dollars
  mesa_drift:
    kind: mine
    name: Mesa Drift
    crew: 1
    engineers: 1
    yields: 3 natural_uranium
  deep_shaft:
    kind: mine
    name: Deep Shaft
    crew: 2
    engineers: 1
    yields: 4 natural_uranium
  lakeshore_lode:
    kind: mine
    name: Lakeshore Lode
    crew: 2
    engineers: 2
    yields: 6 natural_uranium
  survey_camp:
    kind: mine
    name: Survey Camp
    crew: 1
    scientists: 1
    yields: 3 natural_uranium
    or_yields: 5 dollars
  tailings_mill:
    kind: mine
    name: Tailings Mill
    crew: 1
    cost: 1 dollars
    yields: 3 natural_uranium
  copper_ridge:
    kind: mine
    name: Copper Ridge
    crew: 2
    yields: 2 natural_uranium + 2 dollars
    starts_in: market

  machine_shop:
    kind: factory
    name: Machine Shop
    crew: 1
    yields: 2 dollars
    or_yields: 1 truck
  airframe_shed:
    kind: factory
    name: Airframe Shed
    crew: 2
    yields: 2 fighter
    or_yields: 1 bomber + 2 dollars
  cannery:
    kind: factory
    name: Cannery
    crew: 2
    yields: 6 dollars
  propeller_works:
    kind: factory
    name: Propeller Works
    crew: 1
    yields: 1 fighter + 3 dollars
  motor_works:
    kind: factory
    name: Motor Works
    crew: 1
    engineers: 1
    yields: 1 truck + 2 dollars
  radio_plant:
    kind: factory
    name: Radio Plant
    crew: 1
    engineers: 1
    yields: 5 dollars
  long_hangar:
    kind: factory
    name: Long Hangar
    crew: 2
    engineers: 1
    yields: 2 bomber + 2 dollars
  engine_foundry:
    kind: factory
    name: Engine Foundry
    crew: 1
    engineers: 1
    yields: 2 fighter + 1 dollars
    or_yields: 1 bomber + 3 dollars
  steel_mill:
    kind: factory
    name: Steel Mill
    crew: 3
    engineers: 1
    yields: 7 dollars + 1 truck
  wind_tunnel:
    kind: factory
    name: Wind Tunnel
    crew: 2
    engineers: 1
    scientists: 1
    yields: 2 fighter + 2 bomber
    or_yields: 9 dollars

  trade_school:
    kind: university
    name: Trade School
    crew: 1
    yields: 3 laborer
  evening_institute:
    kind: university
    name: Evening Institute
    crew: 2
    cost: 1 dollars
    yields: 1 engineer + 1 laborer
    or_yields: 1 scientist + 1 laborer
    starts_in: market
  town_college:
    kind: university
    name: Town College
    crew: 1
    yields: 1 engineer
    or_yields: 1 scientist
  farm_college:
    kind: university
    name: Farm College
    crew: 2
    yields: 4 laborer + 2 dollars
  polytechnic:
    kind: university
    name: Polytechnic
    crew: 1
    engineers: 1
    yields: 2 engineer
  physics_faculty:
    kind: university
    name: Physics Faculty
    crew: 1
    scientists: 1
    yields: 2 scientist
  school_of_mines:
    kind: university
    name: School of Mines
    crew: 1
    engineers: 1
    yields: 1 engineer + 2 laborer
  summer_seminar:
    kind: university
    name: Summer Seminar
    crew: 2
    scientists: 1
    cost: 1 dollars
    yields: 1 engineer + 1 scientist
    or_yields: 3 laborer
  endowed_chair:
    kind: university
    name: Endowed Chair
    crew: 1
    cost: 3 dollars
    yields: 2 scientist
    or_yields: 2 engineer
  national_academy:
    kind: university
    name: National Academy
    crew: 2
    engineers: 1
    scientists: 1
    yields: 2 engineer + 2 scientist

  bench_pile:
    kind: reactor
    name: Bench Pile
    crew: 1
    scientists: 1
    cost: 2 dollars + 1 reactor_uranium
    yields: 1 plutonium
  basement_pile:
    kind: reactor
    name: Basement Pile
    crew: 1
    scientists: 1
    cost: 5 reactor_uranium
    yields: 2 plutonium
  brick_stack:
    kind: reactor
    name: Brick Stack
    crew: 3
    cost: 4 reactor_uranium
    yields: 2 plutonium
    starts_in: market
  pilot_reactor:
    kind: reactor
    name: Pilot Reactor
    crew: 1
    engineers: 1
    cost: 2 reactor_uranium
    yields: 1 plutonium + 2 dollars
  riverside_reactor:
    kind: reactor
    name: Riverside Reactor
    crew: 2
    engineers: 1
    scientists: 1
    cost: 4 reactor_uranium
    yields: 2 plutonium
  twin_cores:
    kind: reactor
    name: Twin Cores
    crew: 2
    scientists: 2
    cost: 2 dollars + 6 reactor_uranium
    yields: 3 plutonium
  desert_reactor:
    kind: reactor
    name: Desert Reactor
    crew: 3
    scientists: 1
    cost: 6 reactor_uranium
    yields: 3 plutonium
  power_station:
    kind: reactor
    name: Power Station
    crew: 3
    engineers: 1
    scientists: 1
    cost: 4 reactor_uranium
    yields: 2 plutonium + 4 dollars
  cold_spring_reactor:
    kind: reactor
    name: Cold Spring Reactor
    crew: 2
    scientists: 1
    cost: 5 dollars + 3 reactor_uranium
    yields: 2 plutonium
  great_pile:
    kind: reactor
    name: Great Pile
    crew: 4
    engineers: 2
    scientists: 2
    cost: 7 reactor_uranium
    yields: 4 plutonium

  pilot_plant:
    kind: enrichment_plant
    name: Pilot Plant
    crew: 1
    scientists: 1
    cost: 1 dollars + 2 enrichment_uranium
    yields: 1 enriched_uranium
  tabletop_separator:
    kind: enrichment_plant
    name: Tabletop Separator
    crew: 1
    scientists: 1
    cost: 4 dollars + 1 enrichment_uranium
    yields: 1 enriched_uranium
  steam_columns:
    kind: enrichment_plant
    name: Steam Columns
    crew: 3
    cost: 3 dollars + 5 enrichment_uranium
    yields: 2 enriched_uranium
    starts_in: market
  magnet_hall:
    kind: enrichment_plant
    name: Magnet Hall
    crew: 1
    scientists: 1
    cost: 5 dollars + 5 enrichment_uranium
    yields: 2 enriched_uranium
  valley_works:
    kind: enrichment_plant
    name: Valley Works
    crew: 2
    scientists: 1
    cost: 3 dollars + 5 enrichment_uranium
    yields: 2 enriched_uranium
  spinning_room:
    kind: enrichment_plant
    name: Spinning Room
    crew: 3
    engineers: 1
    scientists: 1
    cost: 3 dollars + 4 enrichment_uranium
    yields: 2 enriched_uranium
  silver_coils:
    kind: enrichment_plant
    name: Silver Coils
    crew: 3
    scientists: 2
    cost: 5 dollars + 3 enrichment_uranium
    yields: 2 enriched_uranium
  long_cascade:
    kind: enrichment_plant
    name: Long Cascade
    crew: 4
    engineers: 2
    cost: 4 dollars + 7 enrichment_uranium
    yields: 3 enriched_uranium
  dam_site_plant:
    kind: enrichment_plant
    name: Dam Site Plant
    crew: 2
    scientists: 2
    cost: 6 dollars + 6 enrichment_uranium
    yields: 3 enriched_uranium
  hidden_city:
    kind: enrichment_plant
    name: Hidden City
    crew: 4
    engineers: 1
    scientists: 2
    cost: 4 dollars + 6 enrichment_uranium
    yields: 3 enriched_uranium
