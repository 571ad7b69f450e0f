# Each procedure runs in a full game, and then beside a real table.
game:
  name: Procedures
  play: as each of players, in_order

enums:
  side: [left, right]

resources: { coin, wood }

kinds:
  game:
    fields: { rainy: flag, round: number }
  automa:
    fields: { trail: number, first_step: { type: number, default: 1 }, awake: flag, leaning: side }
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }

automas:
  bot:
    name: Bot
    tracks: round
    guide:
      in_order: In order
      wheel: Wheel
      outer: Outer
      half_known: Half known
      fetch: Fetch
      survey: Survey
      next_round: Next round

verbs:
  mark:
    takes: { digit: number }
    does: set my trail to my trail * 10 + digit

actions:
  grab:
    for: item in pile
    label: Grab {item}
    does: move item to tray

priorities:
  large: { name: A large token, among: token, by: [only size > 1, highest size] }

procedures:
  in_order:
    steps:
      - does: mark 1
      - { does: pay coin, say: It pays a coin., ask: Could it pay?, then: mark 2 }
      - { when: my awake, does: mark 3 }
      - does: mark 4

  wheel:
    order: first possible
    start: my first_step
    steps:
      - { does: pay coin, say: It pays a coin., ask: Could it pay the coin?, then: mark 1 }
      - { does: pay wood, say: It pays wood., ask: Could it pay the wood?, then: mark 2 }
      - { when: rainy, ask: Is it raining?, then: mark 3 }
    otherwise: { does: mark 9 }

  inner:
    order: first possible
    steps:
      - { does: pay coin, say: It pays a coin., ask: Could it pay?, then: mark 2 }
  outer:
    order: first possible
    steps:
      - does: mark 1 then inner then mark 3
      - does: mark 4

  half_known:
    steps:
      - { when: my awake and rainy, ask: Is it raining?, then: mark 1 }

  fetch:
    order: first possible
    steps:
      - { does: grab by large, say: It grabs a token., ask: Was there one?, then: mark 1 }
    otherwise: { does: gain wood, say: It takes wood. }

  survey:
    steps:
      - { ask: How many tokens?, expects: number, min: 1, max: 3, answer: count of pile, then: mark answer }
      - ask: Which way?
        expects: side
        answer: right if rainy otherwise left
        then: set my leaning to answer
      - { ask: Which good?, expects: resource, answer: wood, then: "if answer is wood, mark 7" }
      - { ask: Is it raining?, answer: rainy, then: mark 8 }

  next_round:
    steps:
      - does: increase round
      - say: Round {round} begins.

  spend:
    takes: { price: number }
    steps:
      - { does: gain wood then pay price coin, say: It buys wood., ask: Could it?, then: mark price }

scenarios:
  every_possible_step_is_done:
    seats: &bot [automa, human]
    given: gain coin then set my awake to true
    play: in_order
    steps:
      - expect: my trail = 1234

  an_impossible_step_is_passed_over:
    seats: *bot
    play: in_order
    steps:
      - expect: my trail = 14

  a_failed_step_leaves_no_trace:
    seats: *bot
    given: gain 3 coin
    play: spend 5 then spend 2
    steps:
      - expect: [my wood = 1, my coin = 1, my trail = 2]

  only_the_first_possible_step_is_done:
    seats: *bot
    given: gain wood then set rainy to true
    play: wheel
    steps:
      - expect: my trail = 2

  start_names_the_first_to_try:
    seats: *bot
    given: gain coin + wood then set my first_step to 2
    play: wheel
    steps:
      - expect: my trail = 2

  the_rest_wrap_round:
    seats: *bot
    given: gain coin + wood then set my first_step to 3
    play: wheel
    steps:
      - expect: my trail = 1

  otherwise_is_for_when_none_was_possible:
    seats: *bot
    given: set my first_step to 2
    play: wheel
    steps:
      - expect: my trail = 9

  a_nested_procedure_succeeds:
    seats: *bot
    given: gain coin
    play: outer
    steps:
      - expect: my trail = 123

  a_nested_failure_rolls_the_outer_step_back:
    seats: *bot
    play: outer
    steps:
      - expect: my trail = 4

  a_step_is_possible_only_if_its_list_picks:
    seats: *bot
    play: fetch then fetch
    steps:
      - expect: ["tray = [bee]", my trail = 1, my wood = 1]

  a_full_game_works_out_the_answers:
    seats: *bot
    play: survey
    steps:
      - expect: [my trail = 27, my leaning is left]

  a_companion_offers_its_guide:
    companion: automa
    steps:
      - offered: [in_order, wheel, outer, half_known, fetch, survey, next_round]

  a_companion_asks_only_about_the_table:
    companion: automa
    steps:
      - choose: in_order
      - { sees: [It pays a coin., Could it pay?], offered: [yes, no], expect: my trail = 1 }
      - { choose: yes, expect: my trail = 124 }

  no_means_not_possible:
    companion: automa
    steps:
      - { choose: [in_order, no], expect: my trail = 14 }

  a_companion_wraps_round:
    companion: automa
    given: set my first_step to 3
    steps:
      - { choose: wheel, sees: Is it raining? }
      - { choose: no, sees: Could it pay the coin? }
      - { choose: no, sees: Could it pay the wood? }
      - { choose: yes, expect: my trail = 2, legal: wheel }

  a_companion_reaches_otherwise:
    companion: automa
    steps:
      - { choose: [wheel, no, no, no], expect: my trail = 9 }

  a_companion_nests:
    companion: automa
    steps:
      - { choose: [outer, yes], expect: my trail = 123 }

  a_companion_rolls_back:
    companion: automa
    steps:
      - { choose: [outer, no], expect: my trail = 4 }

  a_companion_settles_the_tracked_part_of_a_condition:
    companion: automa
    steps:
      - { choose: half_known, legal: half_known }
      - do: set my awake to true
      - { choose: [half_known, yes], expect: my trail = 1 }

  a_companion_shows_the_list_after_by:
    companion: automa
    steps:
      - { choose: fetch, sees: [It grabs a token., A large token, Highest size] }
      - { choose: no, sees: It takes wood., offered: [done] }
      - { choose: done, expect: [my wood = 0, my trail = 0] }

  a_companion_takes_typed_answers:
    companion: automa
    steps:
      - { choose: survey, offered: [answer 1, answer 2, answer 3] }
      - { choose: answer 3, offered: [answer left, answer right] }
      - { choose: answer right, offered: [answer coin, answer wood] }
      - choose: [answer wood, yes]
      - expect: [my trail = 378, my leaning is right]

  a_companion_keeps_what_the_automa_tracks:
    companion: automa
    steps:
      - { choose: next_round, sees: Round 1 begins., expect: round = 1 }
