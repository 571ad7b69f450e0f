# The scenarios play with these cards, so that the game's own can be rebalanced or replaced.
fixtures:
  test_workshop:
    kind: spot
    name: Test Workshop
    district: workshop
    tiers: [upgrade 1, upgrade 2, upgrade 3]
  test_junkyard:
    kind: spot
    name: Test Junkyard
    district: junkyard
    tiers: [gain 1 scrap, gain 3 scrap, gain 5 scrap]
  test_factory:
    kind: spot
    name: Test Factory
    district: factory
    tiers: [gain 1 low_head, gain 1 medium_head, gain 1 high_head]

  plain_robot:
    kind: blueprint
    name: Plain Robot
    cost: 1 low_head + 1 medium_arms + 1 low_torso + 1 medium_feet
    strength: 3
  twin_robot:
    kind: blueprint
    name: Twin Robot
    cost: &cheap 1 low_head + 1 low_arms + 1 low_torso + 1 low_feet
    strength: 1
    workers: 2
  scrap_robot: { kind: blueprint, name: Scrap Robot, cost: *cheap, strength: 5, ability: gain 1 scrap }
  upgrade_robot: { kind: blueprint, name: Upgrade Robot, cost: *cheap, strength: 2, ability: upgrade 1 }
  # These two stand for whole armies: a scenario sets their strength.
  champion: { kind: blueprint, name: Champion, cost: *cheap, strength: 0, workers: 0 }
  challenger: { kind: blueprint, name: Challenger, cost: *cheap, strength: 0, workers: 0 }

verbs:
  # Takes the luck out of setup: empty hands, three known spots, and player 1 to start.
  clear_table: |
    remove hand of players
    remove spot_row
    move [test_workshop, test_junkyard, test_factory] to spot_row
    set start_player to me

  muster:
    takes: { robot: blueprint, with power: number, for leader: player }
    does: move robot to army of leader then set strength of robot to power
