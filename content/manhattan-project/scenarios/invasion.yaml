scenarios:
  invasion_sums:
    about: Bombing takes one more bomber than the defender has fighters at that moment, once in an invasion.
    players: 3
    given: |
      lose 7 dollars
      gain 1 fighter + 2 bomber
      as player_2, gain 2 fighter
      as player_3, lose 1 fighter
      move test_factory to buildings of player_2
      move test_mine to buildings of player_3
    play: take_turn then as player_2, take_turn
    steps:
      - choose: use_space invasion
      - illegal: raid player_2
      - choose: [shoot_fighter player_2, shoot_fighter player_2, raid player_2]
      - expect:
          - my dollars = 0
          - my fighter = 0
          - my bomber = 1
          - fighter of player_2 = 1
          - first of building_deck is test_factory
      - illegal: raid player_3
      - turn: 2

  fighters_pick_their_targets:
    about: Each fighter destroys a fighter or a bomber of any rival. Trucks are safe.
    players: 3
    given: gain 2 fighter
    play: take_turn
    steps:
      - choose: use_space invasion
      - offered:
          [shoot_fighter player_2, shoot_fighter player_3, shoot_bomber player_2, shoot_bomber player_3]
      - choose: [shoot_bomber player_2, shoot_fighter player_3, no]
      - expect:
          - my fighter = 1
          - bomber of player_2 = 0
          - fighter of player_3 = 0

  fighters_may_follow_a_raid:
    about: Attacks come in any order, and the attacker picks the building.
    given: |
      gain 1 bomber
      move [test_factory, test_mine] to buildings of player_2
    play: take_turn
    steps:
      - choose: [use_space invasion, raid player_2, building test_mine, shoot_bomber player_2]
      - expect:
          - test_factory in buildings of player_2
          - bomber of player_2 = 0

  the_defender_picks_the_casualty:
    about: One worker goes to the general supply, where it can be hired again. The other goes home.
    given: |
      gain 1 bomber
      move test_hangar to buildings of player_2
      as player_2, send_one my supply to test_hangar then send_one my recruits where job is scientist to test_hangar
    play: take_turn
    steps:
      - choose: [use_space invasion, raid player_2]
      - turn: 2
      - offered: [worker permanent_laborer, worker permanent_scientist]
      - choose: worker permanent_scientist
      - expect:
          - count of supply of player_2 = 4
          - (count of recruits of player_2 where job is scientist) = 4
          - no staff of test_hangar

  the_casualty_may_be_a_spy:
    about: The spy is lost to its own player, and a surviving contractor leaves anyway.
    given: |
      gain 1 bomber
      move test_hangar to buildings of player_2
      send_one my supply to test_hangar
      send_one agency of laborer to test_hangar
    play: take_turn
    steps:
      - choose: [place_workers, use_space invasion, raid player_2]
      - turn: 2
      - choose: worker permanent_laborer
      - expect:
          - count of my supply = 2
          - count of my recruits = 9
          - count of agency of jobs = 12

  the_casualty_may_be_a_contractor:
    about: A surviving spy goes home to its own player.
    given: |
      gain 1 bomber
      move test_hangar to buildings of player_2
      send_one my supply to test_hangar
      send_one agency of laborer to test_hangar
    play: take_turn
    steps:
      - choose: [place_workers, use_space invasion, raid player_2, worker contract_laborer]
      - expect:
          - count of my supply = 3
          - count of agency of jobs = 12

  a_bombed_building_returns_to_the_market:
    about: It is the next preview.
    given: |
      lay_out_lots
      gain 1 bomber
      move test_mine to buildings of player_2
    play: take_turn then take_turn
    steps:
      - choose: [use_space invasion, raid player_2, no]
      - choose: [place_workers, use_space construction, buy lot_a]
      - expect: first of preview is test_mine
