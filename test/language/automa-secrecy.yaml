game: { name: Automa Secrecy }

resources: { coin }

kinds:
  token:
    fields: { size: number }

zones:
  deck: { holds: token, seen_by: nobody }
  hand: { holds: token, per: player, seen_by: owner }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1, starts_in: deck }
  bee: { kind: token, name: Bee, size: 2, starts_in: deck }
  cat: { kind: token, name: Cat, size: 3, starts_in: deck }

verbs:
  lay: choose item from my hand then move item to tray
  steal: choose item from hand of rivals then move item to tray
  bet: may gain coin as bet
  collect: gain coin

expressions:
  rival_sizes: total size of hand of rivals

procedures:
  guess:
    order: first possible
    steps:
      - { id: high, when: rival_sizes > 0, does: gain 5 coin, say: High., ask: High? }
      - { id: low, does: gain 1 coin, say: Low. }

priorities:
  largest: { among: token, by: [highest size] }

automas:
  shy:
    name: Shy
    answers: { item: largest, bet: rival_sizes > 0 }
    rules:
      collect: gain rival_sizes coin
  frank:
    name: Frank
    extends: shy
    reveals: hand

scenarios:
  it_sees_its_own_hand_and_keeps_the_rest_hidden:
    seats: [automa, human]
    given: deal 3 from deck to my hand
    play: lay
    steps:
      - expect: tray = [cat]
      - { seat: 2, sees: [Cat, cards that you cannot see], never_sees: [Ant, Bee] }

  reveals_opens_a_zone_and_its_reasons:
    seats: [automa:frank, human]
    given: deal 3 from deck to my hand
    play: lay
    steps:
      - { seat: 2, sees: [Ant, Bee, Highest size], never_sees: cards that you cannot see }

  reveals_opens_nobody_elses_zone:
    seats: [automa:frank, human]
    given: move ant to hand of player_2
    steps:
      - never_sees: Ant

  a_list_cannot_rank_hidden_cards:
    seats: [automa, human]
    given: deal 3 from deck to hand of player_2
    play: steal
    steps:
      - expect: tray = [ant]

  a_list_after_by_cannot_either:
    play: choose item from deck by largest then move item to tray
    steps:
      - expect: tray = [ant]

  it_sees_what_another_automa_reveals:
    seats: [automa:shy, automa:frank]
    given: deal 3 from deck to hand of player_2
    play: steal
    steps:
      - expect: tray = [cat]

  a_condition_cannot_read_hidden_cards:
    seats: [automa, human]
    given: deal 3 from deck to hand of player_2
    play: bet
    steps:
      - expect: my coin = 0

  a_step_cannot_read_hidden_cards:
    seats: [automa, human]
    given: deal 3 from deck to hand of player_2
    play: guess
    steps:
      - expect: my coin = 1

  its_rules_see_all:
    seats: [automa, human]
    given: deal 3 from deck to hand of player_2
    play: collect
    steps:
      - expect: my coin = 6
