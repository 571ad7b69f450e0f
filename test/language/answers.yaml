game: { name: Answers }

resources:
  coin:
  wood:
  gem: { pays_for: coin }
  pearl: { pays_for: coin }

kinds:
  game:
    fields: { rainy: flag, rounds: number }
  token:
    starts_in: pile
    fields: { size: number }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  bee: { kind: token, name: Bee, size: 2 }
  cat: { kind: token, name: Cat, size: 3 }
  ant: { kind: token, name: Ant, size: 1 }

actions:
  rest: { menu: move_menu, label: Rest, does: gain wood }
  grab: { menu: move_menu, for: item in pile, label: "Grab {item}", does: move item to tray }
  hunt: { menu: move_menu, when: rainy, for: item in pile, label: "Hunt {item}", does: remove item }
  fuss: { menu: chore, for: item in pile, label: "Fuss over {item}", does: remove item }
  swim: { menu: chore, label: Swim, does: gain coin }
  nap: { menu: chore, label: Nap, does: gain wood }

verbs:
  pick_prize: choose prize from pile then move prize to tray
  pick_penalty: choose prize from pile as penalty then move prize to tray
  pick_giant: choose prize from pile as giant then move prize to tray
  offer_gift: may gain coin as gift
  offer_trap: may gain coin as trap
  offer_shelter: may gain coin as shelter
  offer_reward: gain coin or pay wood or lose gem as reward
  go_on: may repeat, increase rounds as gift
  circle: |
    repeat until rainy
      lose gem or set rainy to true

priorities:
  largest: { among: token, by: [highest size] }
  smallest: { among: token, by: [lowest size] }
  giants: { among: token, by: [only size > 9] }
  pearls_first: { among: resource, by: [prefer it is pearl] }

automas:
  bot:
    name: Bot
    answers:
      prize: largest
      penalty: smallest
      giant: giants
      gift: yes
      trap: no
      shelter: rainy
      reward: [pay, lose]
      move_menu: [hunt, grab, rest]
      hunt: smallest
      grab: largest
      chore: [fuss, swim, nap]
      fuss: giants
      swim: rainy
      pay: pearls_first

scenarios:
  the_purpose_is_the_name_that_choose_defines:
    seats: &bot [automa, human]
    play: pick_prize
    steps:
      - expect: tray = [cat]

  as_gives_another_purpose:
    seats: *bot
    play: pick_penalty
    steps:
      - expect: tray = [ant]

  by_overrules_the_answer:
    seats: *bot
    play: choose prize from pile by smallest then move prize to tray
    steps:
      - expect: tray = [ant]

  a_person_is_still_asked:
    seats: *bot
    play: as player_2, pick_prize
    steps:
      - { turn: 2, offered: [prize bee, prize cat, prize ant] }

  with_no_answer_it_takes_the_first_option:
    seats: *bot
    play: |
      choose other from pile then move other to tray
      gain coin or gain 5 coin
      may gain wood
    steps:
      - expect: ["tray = [bee]", my coin = 1, my wood = 1]

  yes_goes_ahead:
    seats: *bot
    play: offer_gift
    steps:
      - expect: my coin = 1

  no_declines:
    seats: *bot
    play: offer_trap
    steps:
      - expect: my coin = 0

  a_condition_is_judged_each_time:
    seats: *bot
    play: offer_shelter then set rainy to true then offer_shelter
    steps:
      - expect: my coin = 1

  the_first_preferred_option_that_is_offered:
    seats: *bot
    given: gain wood + gem
    play: offer_reward then offer_reward
    steps:
      - expect: [my wood = 0, my gem = 0, my coin = 0]

  each_preferred_action_has_its_own_answer:
    seats: *bot
    play: move_menu then set rainy to true then move_menu
    steps:
      - expect: ["tray = [cat]", "pile = [bee]"]

  an_action_whose_answer_leaves_nothing_is_passed_over:
    seats: *bot
    play: chore then set rainy to true then chore
    steps:
      - expect: [count of pile = 3, my wood = 1, my coin = 1]

  payments_have_the_purpose_pay:
    seats: *bot
    given: gain gem + pearl
    play: pay coin
    steps:
      - expect: [my gem = 1, my pearl = 0]

  left_with_nothing_it_declines_where_it_may:
    seats: *bot
    play: may choose prize from pile as giant then move prize to tray
    steps:
      - expect: no tray

  left_with_nothing_it_fails_a_try:
    seats: *bot
    play: try gain coin then pick_giant otherwise gain wood
    steps:
      - expect: [no tray, my coin = 0, my wood = 1]

  left_with_nothing_a_lone_option_fails_a_try_too:
    seats: *bot
    given: remove [bee, cat]
    play: try pick_giant otherwise gain wood
    steps:
      - expect: [no tray, my wood = 1]

  left_with_nothing_elsewhere_it_takes_the_first_option:
    seats: *bot
    play: pick_giant
    steps:
      - expect: tray = [bee]

  it_leaves_an_open_ended_repeat:
    seats: *bot
    play: go_on
    steps:
      - expect: rounds = 100

  a_counted_repeat_runs_in_full:
    seats: *bot
    play: may repeat 150 times, increase rounds as gift
    steps:
      - expect: rounds = 150

  it_breaks_out_of_a_circle:
    seats: *bot
    play: circle
    steps:
      - expect: rainy
