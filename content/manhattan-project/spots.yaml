# A space needs one worker of any job unless it says otherwise.
spots:
  design_bomb:
    name: Design Bomb
    unlimited: true
    effect: draw_designs this
  construction:
    name: Construction
    unlimited: true
    picks_crew: true
    effect: construct
  invasion:
    name: Invasion
    cost: 3 dollars
    effect: invade
  espionage:
    name: Espionage
    cost: 3 dollars
    picks_crew: true
    effect: spy

  laborer_office:
    name: Laborer Office
    offers: [laborer]
    effect: hire_one offers of this
  engineer_office:
    name: Engineer Office
    offers: [engineer]
    effect: hire_one offers of this
  scientist_office:
    name: Scientist Office
    offers: [scientist]
    effect: hire_one offers of this
  headhunter:
    name: Headhunter
    cost: 3 dollars
    offers: [laborer, engineer, scientist]
    effect: hire_one offers of this

  small_mine:
    name: Small Mine
    yields: 2 natural_uranium
  shared_mine:
    name: Shared Mine
    yields: 3 natural_uranium
    rivals_get: 1 natural_uranium
  public_reactor:
    name: Public Reactor
    scientists: 1
    cost: 2 reactor_uranium
    yields: 1 plutonium

  fighter_yard:
    name: Fighter Yard
    offers: [fighter]
    effect: build_vehicles offers of this
  bomber_yard:
    name: Bomber Yard
    offers: [bomber]
    effect: build_vehicles offers of this
  truck_yard:
    name: Truck Yard
    offers: [truck]
    effect: build_vehicles offers of this
  vehicle_dealer:
    name: Vehicle Dealer
    cost: 3 dollars
    offers: [fighter, bomber, truck]
    effect: build_vehicles offers of this

  small_grant:
    name: Small Grant
    yields: 3 dollars
    side_effect: add_incentive
  shared_grant:
    name: Shared Grant
    yields: 5 dollars
    rivals_get: 2 dollars
    side_effect: add_incentive

  public_enrichment:
    name: Public Enrichment Plant
    scientists: 1
    cost: 3 dollars + 3 enrichment_uranium
    yields: 1 enriched_uranium
  transport:
    name: Transport
    effect: haul points_per_truck
    side_effect: rivals_haul
  assembly_lab:
    name: Assembly Lab
    picks_crew: true
    effect: assemble
