scenarios:
  hiring_is_free:
    about: An office gives one worker of its job, permanent or contract.
    play: take_turn
    steps:
      - choose: use_space scientist_office
      - offered: [worker permanent_scientist, worker contract_scientist]
      - choose: worker permanent_scientist
      - expect:
          - count of my_scientists = 1
          - count of my recruits = 7
          - my dollars = 10

  the_headhunter_hires_anyone:
    about: For $3 you pick the job.
    play: take_turn
    steps:
      - choose: use_space headhunter
      - offered: [role laborer, role engineer, role scientist]
      - choose: [role laborer, worker contract_laborer]
      - expect:
          - my dollars = 7
          - count of agency of jobs = 11
          - count of my supply = 4

  nobody_left_to_hire:
    about: An office with nobody to offer can only be blocked.
    given: remove agency of laborer then remove my recruits where job is laborer
    play: take_turn
    steps:
      - illegal: use_space laborer_office
      - legal: use_space engineer_office
      - choose: block_space
      - legal: space laborer_office

  vehicle_yards:
    about: Each yard gives its own vehicle, free.
    play: repeat 3 times, take_turn
    steps:
      - choose: [use_space fighter_yard, no]
      - choose: [place_workers, use_space bomber_yard, no]
      - choose: [place_workers, use_space truck_yard, no]
      - expect:
          - my fighter = 2 and my bomber = 2 and my truck = 2
          - my dollars = 10

  double_buy:
    about: A second vehicle costs $3, and there is no third.
    play: take_turn then as player_2, take_turn
    steps:
      - choose: [use_space bomber_yard, yes]
      - expect:
          - my bomber = 3
          - my dollars = 7
      - turn: 2

  double_buy_needs_the_money:
    about: With $2 it is not offered.
    given: lose 8 dollars
    play: take_turn then as player_2, take_turn
    steps:
      - choose: use_space bomber_yard
      - turn: 2

  the_dealer_sells_two_kinds:
    about: Two vehicles cost $6 in all, and may differ.
    play: take_turn
    steps:
      - choose: [use_space vehicle_dealer, vehicle truck, yes, vehicle fighter]
      - expect:
          - my truck = 2
          - my fighter = 2
          - my dollars = 4

  grants:
    about: Both grants add $1 to the incentive cash, and the larger also pays rivals.
    play: take_turn then take_turn
    steps:
      - choose: use_space small_grant
      - expect:
          - my dollars = 13
          - dollars of player_2 = 10
          - incentive = 1
      - choose: [place_workers, use_space shared_grant]
      - expect:
          - my dollars = 18
          - dollars of player_2 = 12
          - incentive = 2

  the_public_reactor:
    about: A scientist turns 2 reactor cubes into 1 plutonium.
    given: gain 2 reactor_uranium
    play: take_turn
    steps:
      - illegal: use_space public_reactor
      - do: enlist scientist
      - choose: use_space public_reactor
      - expect:
          - my plutonium = 1
          - my uranium_reserve = 12

  the_public_enrichment_plant:
    about: A scientist turns $3 and 3 enrichment cubes into 1 enriched uranium.
    given: gain 3 enrichment_uranium
    play: take_turn
    steps:
      - illegal: use_space public_enrichment
      - do: enlist scientist
      - choose: use_space public_enrichment
      - expect:
          - my enriched_uranium = 1
          - my dollars = 7
          - my uranium_reserve = 12
