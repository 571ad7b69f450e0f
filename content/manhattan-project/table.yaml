enums:
  terms: [permanent, contract]
  sort:
    - permanent_laborer
    - permanent_engineer
    - permanent_scientist
    - contract_laborer
    - contract_engineer
    - contract_scientist
  turn_kind: [placing, retrieving]

resources:
  dollars: { name: dollar, plural: dollars }
  # A player's cubes that are in none of these three supplies are in their reserve.
  natural_uranium:
  reactor_uranium:
  enrichment_uranium:
  enriched_uranium:
  plutonium:
  fighter: { plural: fighters }
  bomber: { plural: bombers }
  truck: { plural: trucks }
  # Nobody holds these three: they name the jobs. The workers themselves are cards.
  laborer: { plural: laborers }
  engineer: { plural: engineers }
  scientist: { plural: scientists }

kinds:
  game:
    fields:
      incentive: { type: number, name: incentive cash }
      this_turn: { type: turn_kind, show: false }
      raided: { type: flag, show: false }
      truck_points: { type: number, show: false }
    derived:
      target_score: { is: 70 - 5 * count of players, show: true }
      next_uranium_test: { is: points of first of uranium_tests, show: true }
      next_plutonium_test: { is: points of first of plutonium_tests, show: true }
      contractors_for_hire: { is: headcount(agency of jobs), show: true }
  player:
    fields:
      proven: { type: flag, name: plutonium proven }
    derived:
      uranium_reserve:
        is: uranium_cubes - natural_uranium of it - reactor_uranium of it - enrichment_uranium of it
        show: true
      workers: { is: headcount(supply where terms is permanent), show: true }
      contractors: { is: headcount(supply where terms is contract), show: true }
      for_hire: { is: headcount(recruits), show: true }
      victory_points: total worth of stockpile + total points of tests + 5 * count of stockpile where installed
  worker:
    fields:
      sort: { type: sort, required: true, print: false }
      job: { type: resource, required: true }
      terms: { type: terms, required: true }

  # Whatever takes a crew and a payment: a space, a building or a bomb.
  project:
    fields:
      crew: { type: number, default: 1, min: 1, name: crew of }
      # How many of the crew must be specialists. The rest may have any job.
      engineers: { type: number, min: 0 }
      scientists: { type: number, min: 0 }
      cost: bundle
  site:
    extends: project
    fields:
      yields: bundle
      or_yields: { type: bundle, name: or }
      effect: { type: effect, name: use }
    derived:
      occupied_by: { is: sort of staff, show: true }
      sent_by: { is: owner of staff, show: true }
  spot:
    extends: site
    starts_in: main_board
    fields:
      # What it costs and gives, for menus.
      summary: { type: text, required: true, show: false, print: false }
      rivals_get: bundle
      # Like what rivals get, this happens even when the space is only blocked.
      side_effect: { type: effect, name: use or block }
      unlimited: { type: flag, name: always open }
      # Set where the right worker depends on what is chosen there, so that the effect does the placing.
      picks_crew: { type: flag, show: false, print: false }
  building:
    extends: site
    starts_in: building_deck
    fields:
      price: number # set by refill_market, and 0 outside the market
  mine: { extends: building }
  factory: { extends: building }
  university: { extends: building }
  reactor: { extends: building }
  enrichment_plant: { extends: building }
  bomb:
    extends: project
    starts_in: bomb_deck
    fields:
      points: { type: number, required: true, min: 0 }
      proven_points: { type: number, min: 0, name: once proven }
      installed: flag
    derived:
      uses_plutonium: amount_in(cost, plutonium) > 0
      worth: max(points, proven_points) if proven of holder otherwise points
  test:
    fields:
      points: { type: number, required: true, min: 0 }

zones:
  building_deck: { holds: building, seen_by: nobody, refills_from: building_discards }
  building_discards: { holds: building, show: count }
  bomb_deck: { holds: bomb, seen_by: nobody, refills_from: bomb_discards }
  bomb_discards: { holds: bomb, show: count }
  uranium_tests: { holds: test, show: none }
  plutonium_tests: { holds: test, show: none }
  main_board: { holds: spot }
  market: { holds: building } # cheapest first
  preview: { holds: building }
  buildings: { per: player, holds: building }
  stockpile: { per: player, holds: bomb }
  tests: { per: player, holds: test, show: count }
  designs: { per: player, holds: bomb, seen_by: owner }
  # The general supply is each job's agency, for contractors, and each player's recruits.
  agency: { per: resource, holds: worker, show: none }
  recruits: { per: player, holds: worker, show: none }
  supply: { per: player, holds: worker, show: none }
  staff: { per: site, holds: worker, show: none }
