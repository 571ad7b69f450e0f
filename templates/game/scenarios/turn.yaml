# `cogwright test` runs these. Fixtures are cards that exist only here, so your own can change freely.
fixtures:
  test_tower: { kind: building, name: Test Tower, cost: 4 coin, points: 9, effect: tax 1 }

scenarios:
  working_earns_two_coins:
    steps:
      - choose: work
      - { expect: my coin = 4, turn: 2 }

  a_card_must_be_paid_for:
    given: move test_tower to market
    steps:
      - illegal: buy test_tower

  a_bought_card_takes_effect:
    given: move test_tower to market then gain 2 coin
    steps:
      - choose: buy test_tower
      - expect: [test_tower in my town, my coin = 0, coin of player_2 = 1]

  the_mayor_buys_the_most_points:
    seats: [human, automa]
    given: move test_tower to market then as player_2, gain 10 coin
    steps:
      - choose: work
      - expect: test_tower in town of player_2
