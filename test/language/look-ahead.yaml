game: { name: Look-ahead }

resources: { coin, wood }

kinds:
  game:
    fields: { rolled: number }
  token:
    fields: { size: number, power: effect }

zones:
  deck: { holds: token, seen_by: nobody }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 50, starts_in: deck }
  bee: { kind: token, name: Bee, size: 60, starts_in: deck }
  idle: { kind: token, name: Idle, power: lose 9 wood }
  small: { kind: token, name: Small, power: gain 2 coin }
  large: { kind: token, name: Large, power: gain 3 coin }
  loud: { kind: token, name: Loud, power: say "Clang" then gain wood then move ant to tray }
  drawing: { kind: token, name: Drawing, power: gain coin then deal 1 from deck to tray then gain 9 coin }
  shuffling: { kind: token, name: Shuffling, power: gain coin then shuffle deck then gain 9 coin }
  rolling: { kind: token, name: Rolling, power: gain coin then roll_die then gain 9 coin }
  asking_round: { kind: token, name: Asking Round, power: gain coin then ask_rival then gain 9 coin }
  peeking: { kind: token, name: Peeking, power: gain coin then gain (size of first of deck) coin }
  forking: { kind: token, name: Forking, power: gain 1 coin or gain 7 coin as fork }
  nesting:
    kind: token
    name: Nesting
    power: choose inner from [small, large] as inner then do power of inner
  winning: { kind: token, name: Winning, power: gain 4 coin then win }

verbs:
  roll_die: choose face from numbers(1, 1000) at random then set rolled to face
  ask_rival: as first of rivals, gain wood or lose wood
  try_out:
    takes: { choices: list of token, by aim: priority }
    does: choose pick from choices by aim then move pick to tray then do power of pick

actions:
  use:
    for: item in [small, large]
    label: Use {item}
    does: do power of item

priorities:
  richest: { among: token, by: [highest change(my coin)] }
  one_coin: { among: token, by: [only change(my coin) = 1] }
  nearest_six: { among: token, by: [only after(my coin) = 6] }
  useful: { among: token, by: [only changes_anything] }
  modest: { among: token, by: [never into my coin > 2, highest change(my coin)] }
  most_coin: { by: [highest change(my coin)] }

automas:
  bot:
    name: Bot
    answers: { fork: most_coin, inner: richest, pick: richest }

scenarios:
  change_is_what_a_choice_adds:
    play: try_out [idle, small, large] by richest
    steps:
      - expect: [my coin = 3, "tray = [large]"]

  after_is_the_value_itself:
    given: gain 4 coin
    play: try_out [large, small] by nearest_six
    steps:
      - expect: tray = [small]

  changes_anything_passes_over_an_idle_choice:
    play: choose pick from [idle, small] by useful then do power of pick
    steps:
      - expect: my coin = 2

  never_into_keeps_out_of_a_condition:
    play: try_out [large, small, idle] by modest
    steps:
      - expect: tray = [small]

  never_into_keeps_all_once_it_holds:
    given: gain 5 coin
    play: try_out [small, large] by modest
    steps:
      - expect: tray = [large]

  a_trial_ends_with_its_action:
    given: gain 4 coin
    play: use by nearest_six then gain 100 coin
    steps:
      - expect: my coin = 106

  a_trial_ends_with_its_block:
    given: gain 4 coin
    play: |
      if true
        choose pick from [large, small] by nearest_six
        do power of pick
      gain 100 coin
    steps:
      - expect: my coin = 106

  a_trial_leaves_no_trace:
    play: try_out [loud, small] by richest
    steps:
      - expect: [my wood = 0, "deck = [ant, bee]", "tray = [small]"]
      - never_sees: [Clang, Ant]

  a_winning_trial_does_not_end_the_game:
    play: try_out [winning, small] by modest then may gain wood
    steps:
      - { turn: 1, expect: my coin = 2 }

  a_trial_stops_at_a_hidden_card:
    play: try_out [small, drawing] by one_coin
    steps:
      - expect: [drawing in tray, my coin = 10]

  a_trial_does_not_read_a_hidden_face:
    play: try_out [peeking, small] by richest
    steps:
      - expect: tray = [small]

  a_trial_stops_at_a_shuffle:
    play: try_out [small, shuffling] by one_coin
    steps:
      - expect: [shuffling in tray, my coin = 10]

  a_trial_stops_at_a_roll:
    play: try_out [small, rolling] by one_coin
    steps:
      - expect: [rolling in tray, my coin = 10]

  a_trial_stops_at_another_players_choice:
    play: try_out [small, asking_round] by one_coin
    steps:
      - { turn: 2, choose: gain }
      - expect: [asking_round in tray, my coin = 10]

  a_trial_stops_at_another_automas_choice:
    seats: [automa, automa]
    play: try_out [small, asking_round] by one_coin
    steps:
      - expect: asking_round in tray

  a_list_without_among_ranks_the_sides_of_an_or:
    seats: [automa, human]
    play: do power of forking
    steps:
      - expect: my coin = 7

  a_trial_takes_the_automas_own_answers:
    seats: [automa, human]
    play: choose pick from [large, forking] then do power of pick
    steps:
      - expect: my coin = 7

  a_choice_within_a_trial_looks_ahead_once_more:
    seats: [automa, human]
    play: choose pick from [small, nesting] then move pick to tray then do power of pick
    steps:
      - expect: [my coin = 3, "tray = [nesting]"]
