game: { name: Loops }

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: Cat, size: 3 }

verbs:
  mark:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  find_pair: |
    for each one in pile
      for each other in pile
        if size of one + size of other = 5, mark size of one then mark size of other then stop

scenarios:
  for_each_goes_in_order:
    play: for each item in pile, mark size of item then mark 0
    steps:
      - expect: trail = 102030

  the_list_is_fixed_when_the_loop_begins:
    play: |
      for each item in pile
        move pile to tray
        mark size of item
    steps:
      - expect: trail = 123

  the_filter_is_not_tested_again:
    play: |
      for each item in pile where size < 3
        set size of pile to 7
        mark 1
    steps:
      - expect: trail = 11

  the_list_survives_choices:
    play: |
      for each item in reversed(pile)
        choose other from every token where it is not item
        move item to tray
        mark size of item then mark size of other
    steps:
      - offered: [other ant, other bee]
      - choose: [other ant, other cat, other bee]
      - expect: trail = 312312

  nested_loops_keep_their_places:
    play: |
      for each one in pile
        for each other in pile where size > size of one
          may mark size of one then mark size of other
    steps:
      - choose: [yes, no, yes]
      - winners: []
      - expect: trail = 1223

  a_failure_skips_one_round:
    play: for each item in pile, require size of item != 2 then mark size of item
    steps:
      - expect: trail = 13

  stop_leaves_every_loop_of_the_verb:
    play: repeat 2 times, find_pair
    steps:
      - expect: trail = 2323

  the_count_is_read_once:
    given: gain 2 coin
    play: repeat my coin times, gain coin
    steps:
      - expect: my coin = 4

  zero_or_fewer_times_is_never:
    play: |
      repeat my coin times, mark 1
      repeat my coin - 2 times, mark 2
      may repeat my coin times, mark 3
      for each item in tray, mark 4
    steps:
      - winners: []
      - expect: trail = 0

  while_and_until:
    play: |
      repeat while my coin < 3, gain coin then mark my coin
      repeat until no pile, mark 7 then deal 1 from pile to tray
      repeat while my coin < 3, mark 9
    steps:
      - expect: trail = 123777

  plain_repeat_runs_until_stopped:
    play: |
      repeat
        gain coin
        if my coin = 5, stop
    steps:
      - expect: my coin = 5

  may_repeat_ends_at_its_count:
    play: may repeat count of pile times, mark 1
    steps:
      - choose: [yes, yes, yes]
      - winners: []
      - expect: trail = 111

  may_repeat_ends_at_the_first_no:
    play: |
      may repeat 3 times, mark 1
      mark 2
    steps:
      - choose: [yes, no]
      - winners: []
      - expect: trail = 12

  may_repeat_ends_when_impossible:
    given: gain 2 coin
    play: may repeat, pay coin then gain wood
    steps:
      - choose: [yes, yes]
      - winners: []
      - expect: my wood = 2

  may_repeat_with_a_condition:
    play: |
      may repeat while my coin < 2, gain coin
      may repeat until count of tray = 2, choose pick from pile then move pick to tray
    steps:
      - choose: [yes, yes]
      - offered: [pick ant, pick bee, pick cat, no]
      - choose: [pick bee, pick ant]
      - winners: []

  an_inner_no_leaves_only_the_inner_loop:
    play: |
      repeat 2 times
        may repeat 2 times, mark 1
        mark 2
    steps:
      - choose: [no, yes, yes]
      - winners: []
      - expect: trail = 2112
