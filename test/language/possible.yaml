game: { name: Possible }

resources: { coin, wood, stone }

kinds:
  token:
    fields: { size: number }

zones:
  pile: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }

verbs:
  wait: gain stone
  buy: pay coin then gain wood
  order: buy then gain stone
  late_cost: gain wood then pay coin then gain stone
  two_costs: pay wood then pay coin
  grab: choose pick from pile then remove pick
  guarded: |
    require my wood > 0
    require my stone > 0
    pay coin
  spend:
    takes: { amount: number }
    does: pay amount coin
  early_exit: |
    gain wood
    if my wood > 0, stop
    gain stone

scenarios:
  a_verb_is_possible_when_its_effect_is:
    steps:
      - expect: [not can buy, not can order, not can grab, can wait]
      - do: gain coin then move ant to pile
      - expect: [can buy, can order, can grab]

  every_opening_require_and_the_first_step_count:
    given: gain wood + coin
    steps:
      - expect: not can guarded
      - do: gain stone
      - expect: can guarded
      - do: lose coin
      - expect: not can guarded

  nothing_past_the_first_step_is_searched:
    given: gain wood
    steps:
      - expect: [can late_cost, can two_costs]

  can_passes_arguments:
    given: gain 2 coin + 3 wood
    steps:
      - expect: [can spend my coin, not can spend my wood, can convert 3 wood into stone]

  asking_changes_nothing:
    given: gain coin
    play: if can order and can late_cost, gain 5 stone
    steps:
      - expect: [my coin = 1, my wood = 0, my stone = 5]

  a_failure_ends_the_verb_and_its_caller_goes_on:
    play: late_cost then gain 5 coin
    steps:
      - expect: [my wood = 1, my stone = 0, my coin = 5]

  a_failure_skips_only_its_own_block:
    play: |
      if my coin = 0
        require my coin > 0
        gain wood
      (pay coin then gain wood) then gain stone
    steps:
      - expect: [my wood = 0, my stone = 1]

  a_failure_skips_later_lines:
    play: |
      gain wood
      require my wood > 1
      gain stone
    steps:
      - expect: [my wood = 1, my stone = 0]

  stop_leaves_only_the_verb:
    play: early_exit then gain coin
    steps:
      - expect: [my wood = 1, my stone = 0, my coin = 1]

  a_side_may_open_with_require:
    play: (require my coin > 0 then buy) or wait or late_cost
    steps:
      - offered: [wait, late_cost]
