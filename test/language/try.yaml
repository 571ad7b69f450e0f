game: { name: Try }

resources: { coin, wood, stone, gem: { pays_for: coin } }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: pile
    fields: { size: number, power: effect }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1, power: mark 8 then pay coin then mark 9 }
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: Cat, size: 3 }

verbs:
  mark:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  buy: gain wood then pay coin
  shop: buy then mark 5
  stash:
    takes: { item: token }
    does: move item to tray
  leave_early: |
    try mark 1 then stop
    mark 2

actions:
  splurge:
    label: Splurge
    does: mark 6 then pay coin then mark 7

scenarios:
  success_keeps_everything:
    given: gain coin
    play: try mark 1 then pay coin otherwise mark 2
    steps:
      - expect: [trail = 1, my coin = 0]

  failure_leaves_no_trace:
    play: |
      try
        gain 3 wood
        set size of bee to 9
        shuffle pile
        move ant to tray
        remove cat
        say "Halfway"
        pay coin
      otherwise
        mark 2
    steps:
      - expect: [my wood = 0, size of bee = 2, no tray, place(ant) = 1, place(bee) = 2, place(cat) = 3]
      - expect: trail = 2
      - never_sees: Halfway

  each_kind_of_failure_rolls_back:
    play: |
      try mark 9 then require my coin > 0 otherwise mark 1
      try mark 9 then convert coin into wood otherwise mark 2
      try mark 9 then choose pick from tray otherwise mark 3
      try mark 9 then stash first of tray otherwise mark 4
      try mark 9 then move first of tray to pile otherwise mark 5
    steps:
      - expect: trail = 12345

  failure_reaches_up_through_verbs:
    play: try shop otherwise mark 2
    steps:
      - expect: [trail = 2, my wood = 0]

  the_same_verb_is_lenient_outside:
    play: |
      try shop
      shop
    steps:
      - expect: [trail = 5, my wood = 1]

  failure_reaches_up_through_loops:
    given: gain 2 coin
    play: |
      try
        for each item in pile, pay coin then stash item
      mark 1
    steps:
      - expect: [my coin = 2, no tray, trail = 1]

  choices_are_rolled_back_too:
    given: gain coin + gem
    play: try pay coin then choose pick from pile then stash pick then pay stone otherwise mark 2
    steps:
      - choose: [pay gem, pick bee]
      - expect: [my gem = 1, no tray, trail = 2]

  an_inner_failure_spares_the_outer:
    play: |
      try
        mark 1
        try mark 2 then pay coin otherwise mark 3
        mark 4
      otherwise
        mark 5
    steps:
      - expect: trail = 134

  an_outer_failure_undoes_an_inner_success:
    play: |
      try
        try mark 1 or mark 2
        pay coin
      otherwise
        mark 5
    steps:
      - choose: mark_2
      - expect: trail = 5

  a_failing_inner_otherwise_fails_the_outer:
    play: |
      try
        mark 1
        try pay coin otherwise pay stone
      otherwise
        mark 5
    steps:
      - expect: trail = 5

  a_set_name_is_rolled_back:
    play: |
      let tally be count of pile
      try set tally to 9 then pay coin
      mark tally
    steps:
      - expect: trail = 3

  the_acting_player_is_restored:
    play: |
      try
        as player_2, gain wood then pay coin
      otherwise
        gain stone
    steps:
      - expect: [my stone = 1, stone of player_2 = 0, wood of player_2 = 0]

  strictness_stops_at_may:
    play: |
      try
        mark 1
        may mark 2 then pay coin
        mark 3
    steps:
      - choose: yes
      - expect: trail = 123

  strictness_stops_at_a_picked_action:
    play: try splurge then mark 1 otherwise mark 2
    steps:
      - choose: splurge
      - expect: trail = 61

  strictness_stops_at_do:
    play: try do power of ant then mark 1 otherwise mark 2
    steps:
      - expect: trail = 81

  stop_is_not_a_failure:
    play: |
      try
        leave_early
        pay coin
      otherwise
        mark 3
      leave_early
    steps:
      - expect: trail = 31

  rounds_roll_back_one_by_one:
    given: gain 4 coin
    play: |
      for each item in reversed(pile)
        try stash item then pay (size of item) coin
    steps:
      - expect: [cat in tray, bee in pile, ant in tray, my coin = 0]
