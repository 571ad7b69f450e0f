game: { name: Automa Events }

resources: { coin }
enums: { moment: [dusk] }

kinds:
  token:
    starts_in: box
    fields: { size: number, trait: modifier, trigger: trigger, effect: effect }
  tool:
    extends: token
    starts_in: box
    responds: { optional: true }
  snare:
    extends: token
    starts_in: box
    responds: { while: it in hand of holder of it }

zones:
  box: { holds: token }
  row: { holds: token }
  tray: { holds: token }
  hand: { holds: token, per: player, seen_by: owner }
  field: { holds: token, per: player, in_play: true }
  vault: { holds: token, per: player, seen_by: owner, in_play: true }

verbs:
  ring: say "Ding."
  take:
    takes: { item: token }
    does: move item to tray then gain (size of item) coin
  pick: choose prize from row then take prize
  pick_big: choose prize from row as big then move prize to tray

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  bounty: { kind: token, name: Bounty, trigger: after take where item is ant, effect: gain 5 coin }
  ban: { kind: token, name: Ban, trigger: never take where item is bee }
  lens: { kind: token, name: Lens, trait: increase size of ant by 5 }
  gift: { kind: tool, name: Gift, trigger: after take where item is ant, effect: gain 5 coin }
  toll: { kind: tool, name: Toll, trigger: before take where item is bee, effect: gain coin }
  pit: { kind: snare, name: Pit, trigger: instead of take where item is bee, effect: gain coin }
  awl: { kind: tool, name: Awl, size: 1, trigger: instead of ring, effect: gain 3 coin }
  brush: { kind: tool, name: Brush, size: 2, trigger: instead of ring, effect: gain coin }

priorities:
  richest: { among: token, by: [highest change(my coin)] }
  largest: { among: token, by: [highest size] }
  giants: { among: token, by: [only size > 9] }
  gainful: { by: [highest change(my coin)] }

automas:
  plain: { name: Plain, answers: { prize: richest, big: largest } }
  shy: { name: Shy, answers: { react: no } }
  keen: { name: Keen, answers: { react: yes } }
  sizer: { name: Sizer, answers: { react: largest } }
  picky: { name: Picky, answers: { react: giants } }
  greedy: { name: Greedy, answers: { react: gainful } }
  cheat:
    name: Cheat
    rules: { ring: gain 7 coin }
  echo:
    name: Echo
    rules: { take: gain coin then take item }

scenarios:
  with_no_answer_it_takes_the_first_reaction:
    seats: [automa:plain, human]
    given: &tools move [awl, brush] to my field
    play: ring
    steps:
      - expect: my coin = 3

  no_declines:
    seats: [automa:shy, human]
    given: *tools
    play: ring
    steps:
      - expect: my coin = 0

  yes_reacts:
    seats: [automa:keen, human]
    given: *tools
    play: ring
    steps:
      - expect: my coin = 3

  a_list_picks_the_reaction:
    seats: [automa:sizer, human]
    given: *tools
    play: ring
    steps:
      - expect: my coin = 1

  a_list_that_leaves_nothing_declines:
    seats: [automa:picky, human]
    given: *tools
    play: ring
    steps:
      - expect: my coin = 0

  it_looks_ahead_at_reactions:
    seats: [automa:greedy, human]
    given: *tools
    play: as player_2, ring
    steps:
      - expect: my coin = 3

  its_own_version_of_a_verb_is_an_event:
    seats: [automa:cheat, human]
    given: move brush to my field
    play: ring
    steps:
      - expect: my coin = 1

  a_version_that_calls_the_original_is_one_event:
    seats: [automa:echo, human]
    given: move bounty to my field
    play: take ant
    steps:
      - expect: my coin = 7

  a_look_ahead_counts_triggers:
    seats: &plain [automa:plain, human]
    given: move [bee, ant] to row then move bounty to my field
    play: pick
    steps:
      - expect: ["tray = [ant]", my coin = 6]

  a_look_ahead_counts_its_own_reactions:
    seats: *plain
    given: move [bee, ant] to row then move gift to my field
    play: pick
    steps:
      - expect: ["tray = [ant]", my coin = 6]

  a_look_ahead_counts_prohibitions:
    seats: *plain
    given: move [bee, ant] to row then move ban to field of player_2
    play: pick
    steps:
      - expect: tray = [ant]

  a_look_ahead_stops_at_an_open_reaction_of_a_rival:
    seats: *plain
    given: move [bee, ant] to row then move toll to field of player_2
    play: pick
    steps:
      - expect: tray = [ant]

  a_look_ahead_does_not_sense_a_hidden_trigger:
    seats: *plain
    given: move [bee, ant] to row then move pit to hand of player_2
    play: pick
    steps:
      - expect: [no tray, coin of player_2 = 1]

  a_list_reads_modified_values:
    seats: *plain
    given: move [bee, ant] to row then move lens to field of player_2
    play: pick_big
    steps:
      - expect: tray = [ant]

  a_list_reads_timed_changes:
    seats: *plain
    given: move [bee, ant] to row then decrease size of bee by 2 until dusk
    play: pick_big
    steps:
      - expect: tray = [ant]

  a_list_does_not_sense_a_hidden_modifier:
    seats: *plain
    given: move [bee, ant] to row then move lens to vault of player_2
    play: pick_big
    steps:
      - expect: tray = [bee]
