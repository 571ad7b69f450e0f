game: { name: Supposing }

enums: { moment: [dusk] }
resources: { coin, wood }

kinds:
  game:
    fields: { tally: number }
  token:
    starts_in: box
    fields: { size: number, trait: modifier, trigger: trigger, effect: effect }
  tool:
    extends: token
    starts_in: box
    responds: { optional: true }

zones:
  box: { holds: token }
  pile: { holds: token, seen_by: nobody }
  field: { holds: token, in_play: true, per: player }

verbs:
  bump:
    takes: { amount: number = 1 }
    does: increase tally by amount then say "Bumped."
  square: set tally to tally * tally
  foresee: set tally to (tally supposing square) + 1
  day_ends: expire dusk
  dither: bump then (gain coin or gain wood) then bump
  roll: bump then choose pips from numbers(1, 6) at random then bump pips
  draw: bump then deal 1 from pile to my field then bump size of last of my field
  buy: pay coin then bump
  triumph: bump then win

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2, starts_in: pile }
  echo: { kind: token, name: Echo, trigger: after bump, effect: increase tally by 10 }
  awl: { kind: tool, name: Awl, trigger: after bump, effect: increase tally by 10 }
  seer: { kind: token, name: Seer, trait: increase size of this by (tally supposing bump 4) }
  oracle:
    kind: token
    name: Oracle
    trigger: before bump where (tally supposing square) > 8
    effect: gain amount coin

automas:
  bot: { name: Bot }

scenarios:
  the_verb_is_undone:
    given: set tally to 3
    play: gain (tally supposing square) coin then gain (tally supposing bump 2) wood
    steps:
      - { expect: [my coin = 9, my wood = 5, tally = 3], never_sees: Bumped }

  a_timed_change_comes_back:
    given: increase size of ant by 2 until dusk
    play: gain (size of ant supposing day_ends) coin
    steps:
      - expect: [my coin = 1, size of ant = 3]

  one_inside_the_value_of_another:
    play: gain ((tally supposing square) supposing bump 3) coin
    steps:
      - expect: [my coin = 9, tally = 0]

  one_inside_the_verb_of_another:
    given: set tally to 3
    play: gain (tally supposing foresee) coin
    steps:
      - expect: [my coin = 10, tally = 3]

  it_reads_names_in_scope:
    play: for each item in [ant, bee], gain (tally supposing bump size of item) coin
    steps:
      - expect: my coin = 3

  in_a_filter:
    play: move ([ant, bee] where (tally supposing bump size) > 1) to my field
    steps:
      - expect: my field = [bee]

  triggers_take_part:
    given: move echo to my field
    play: gain (tally supposing bump) coin
    steps:
      - { expect: [my coin = 11, tally = 0], never_sees: Echo responds }

  it_stops_at_a_reaction:
    given: move awl to my field
    play: gain (tally supposing bump) coin
    steps:
      - expect: my coin = 1

  it_stops_at_a_choice:
    play: gain (tally supposing dither) coin
    steps:
      - expect: my coin = 1

  it_stops_at_the_choice_of_an_automa:
    seats: [automa, human]
    play: gain (tally supposing dither) coin
    steps:
      - expect: my coin = 1

  it_stops_at_a_roll:
    play: gain (tally supposing roll) coin
    steps:
      - expect: my coin = 1

  it_stops_at_a_hidden_card:
    play: gain (tally supposing draw) coin
    steps:
      - { expect: [my coin = 1, bee in pile], never_sees: Bee }

  an_impossible_verb_changes_nothing:
    play: try gain (1 + (tally supposing buy)) wood
    steps:
      - expect: my wood = 1

  a_supposed_win_ends_nothing:
    play: gain (tally supposing triumph) coin then gain coin or gain wood
    steps:
      - { expect: my coin = 1, turn: 1 }

  in_a_modifier:
    given: move seer to my field
    play: bump
    steps:
      - expect: [size of seer = 5, tally = 1]

  in_the_condition_of_a_trigger:
    given: move oracle to my field
    play: bump 3 then bump 2
    steps:
      - expect: [my coin = 2, tally = 5]
