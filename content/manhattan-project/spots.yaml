# A space needs one worker of any job unless it says otherwise.
spots:
  design_bomb:
    name: Design Bomb
    summary: draw a design, or 2 with a scientist
    unlimited: true
    effect: draw_designs this
  construction:
    name: Construction
    summary: buy a building
    unlimited: true
    picks_crew: true
    effect: construct
  invasion:
    name: Invasion
    summary: pay $3 to attack with fighters and bombers
    cost: 3 dollars
    effect: invade
  espionage:
    name: Espionage
    summary: pay $3 to use a rival's building
    cost: 3 dollars
    picks_crew: true
    effect: spy

  laborer_office:
    name: Laborer Office
    summary: hire a laborer
    effect: hire laborer
  engineer_office:
    name: Engineer Office
    summary: hire an engineer
    effect: hire engineer
  scientist_office:
    name: Scientist Office
    summary: hire a scientist
    effect: hire scientist
  headhunter:
    name: Headhunter
    summary: pay $3 to hire any worker
    cost: 3 dollars
    effect: hire_anyone

  small_mine:
    name: Small Mine
    summary: take 2 natural uranium
    yields: 2 natural_uranium
  shared_mine:
    name: Shared Mine
    summary: take 3 natural uranium, and 1 for each rival
    yields: 3 natural_uranium
    rivals_get: 1 natural_uranium
  public_reactor:
    name: Public Reactor
    summary: a scientist turns 2 reactor uranium into 1 plutonium
    scientists: 1
    cost: 2 reactor_uranium
    yields: 1 plutonium

  fighter_yard:
    name: Fighter Yard
    summary: take a fighter, or 2 for $3
    effect: build_vehicles [fighter]
  bomber_yard:
    name: Bomber Yard
    summary: take a bomber, or 2 for $3
    effect: build_vehicles [bomber]
  truck_yard:
    name: Truck Yard
    summary: take a truck, or 2 for $3
    effect: build_vehicles [truck]
  vehicle_dealer:
    name: Vehicle Dealer
    summary: pay $3 for any vehicle, or $6 for 2
    cost: 3 dollars
    effect: build_vehicles [fighter, bomber, truck]

  small_grant:
    name: Small Grant
    summary: take $3
    yields: 3 dollars
    side_effect: add_incentive
  shared_grant:
    name: Shared Grant
    summary: take $5, and $2 for each rival
    yields: 5 dollars
    rivals_get: 2 dollars
    side_effect: add_incentive

  public_enrichment:
    name: Public Enrichment Plant
    summary: a scientist turns $3 and 3 enrichment uranium into 1 enriched uranium
    scientists: 1
    cost: 3 dollars + 3 enrichment_uranium
    yields: 1 enriched_uranium
  transport:
    name: Transport
    summary: everyone moves uranium by truck
    effect: haul points_per_truck
    side_effect: rivals_haul
  assembly_lab:
    name: Assembly Lab
    summary: build a bomb, with its crew and fuel
    picks_crew: true
    effect: assemble
