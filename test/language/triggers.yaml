game: { name: Triggers, players: { min: 2, max: 3 } }

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number, culprit: player }
  token:
    starts_in: box
    fields: { size: number, trigger: trigger, effect: effect }
  charm:
    extends: token
    starts_in: box
    fields: { patron: player }
    works_for: patron
  perk:
    fields: { trigger: trigger, effect: effect }
  tower:
    extends: token
    starts_in: box
    fields: { perks: parts of perk }

zones:
  box: { holds: token }
  field: { holds: token, per: player, in_play: true }
  commons: { holds: token, in_play: true }
  bin: { holds: token }

verbs:
  note:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  ring: note 5
  knock: note 7
  toll: note 5 then stop then note 5
  buy: pay coin then note 5
  scrap:
    takes: { victim: token }
    does: move victim to bin
  sweep:
    takes: { victims: list of token }
    does: move victims to bin
  earn:
    takes: { goods: bundle, by extra: number = 1 }
    does: gain goods

actions:
  ring_bell: { menu: turn, does: ring }
  rest: { menu: turn, does: gain wood }
  discard: { for: item in commons, does: scrap item }

cards:
  pebble: { kind: token, name: Pebble, size: 1 }
  rock: { kind: token, name: Rock, size: 3 }
  early: { kind: token, name: Early, trigger: before ring, effect: note 1 }
  late: { kind: token, name: Late, trigger: after ring, effect: note 9 }
  swap: { kind: token, name: Swap, trigger: instead of ring, effect: note 2 }
  other_swap: { kind: token, name: Other Swap, trigger: instead of ring, effect: note 3 }
  gag: { kind: token, name: Gag, trigger: never ring }
  muzzle: { kind: token, name: Muzzle, trigger: never ring where actor is not me }
  anchor: { kind: token, name: Anchor, trigger: never scrap where size of victim > 2 }
  seat_teller: { kind: token, name: Teller, copies: 3, trigger: after ring, effect: note seat of me }
  witness: { kind: token, name: Witness, trigger: after ring, effect: set culprit to actor }
  dealer:
    kind: token
    name: Dealer
    trigger: after scrap where size of victim > 2
    effect: gain (size of victim) coin
  ghost: { kind: token, name: Ghost, trigger: before scrap where victim is this, effect: gain wood }
  mourner: { kind: token, name: Mourner, trigger: after scrap where victim is this, effect: gain wood }
  clerk: { kind: token, name: Clerk, trigger: before buy, effect: note 1 }
  thief: { kind: token, name: Thief, trigger: before buy, effect: lose coin }
  sexton: { kind: token, name: Sexton, trigger: after toll, effect: note 8 then stop then note 8 }
  relay: { kind: token, name: Relay, trigger: before ring, effect: note 1 then knock then note 2 }
  echo: { kind: token, name: Echo, trigger: after knock, effect: note 8 }
  avenger:
    kind: token
    name: Avenger
    trigger: after scrap where victim is rock
    effect: scrap pebble then note size of victim
  scribe: { kind: token, name: Scribe, trigger: after scrap, effect: note size of victim }
  counter:
    kind: token
    name: Counter
    trigger: after sweep where rock in victims
    effect: knock then note count of victims then note total size of victims
  mimic:
    kind: token
    name: Mimic
    trigger: after earn where amount_in(goods, coin) > 1
    effect: gain goods then note extra
  doubler: { kind: token, name: Doubler, trigger: instead of earn, effect: gain 2 * goods }
  patronage: { kind: charm, name: Patronage, trigger: after ring, effect: gain coin }
  pauper: { kind: token, name: Pauper, trigger: instead of ring, effect: pay coin then note 2 }
  chooser: { kind: token, name: Chooser, trigger: before ring, effect: gain coin or gain wood }
  champion: { kind: token, name: Champion, trigger: before ring, effect: win }
  crier: { kind: token, name: Crier, trigger: after ring, effect: note 4 }
  spoiler: { kind: token, name: Spoiler, trigger: after ring, effect: move crier to bin }
  keep:
    kind: tower
    name: Keep
    perks:
      - { trigger: before ring, effect: note position of this }
      - { trigger: after scrap, effect: gain (size of victim) coin }

scenarios:
  before_and_after_surround_the_verb:
    given: move [late, early] to my field
    play: ring
    steps:
      - expect: trail = 159

  a_card_out_of_play_does_not_respond:
    play: ring
    steps:
      - expect: trail = 5

  the_first_instead_replaces_the_verb_and_closes_the_event:
    given: move [early, late, swap, other_swap] to my field
    play: ring then knock
    steps:
      - expect: trail = 27

  an_impossible_instead_leaves_the_verb_alone:
    given: move pauper to my field
    play: ring then gain coin then ring
    steps:
      - expect: trail = 52

  never_stops_the_verb_and_its_triggers:
    given: move [gag, early, late, swap] to my field
    play: ring then knock
    steps:
      - expect: [trail = 7, not can ring]

  never_withdraws_an_action:
    given: move muzzle to my field
    play: as each of players, turn
    steps:
      - { offered: [ring_bell, rest], choose: ring_bell }
      - { turn: 2, offered: [rest] }

  never_reads_the_arguments:
    given: move anchor to my field then move [pebble, rock] to commons
    play: discard
    steps:
      - offered: [discard pebble]

  never_fails_a_try:
    given: move gag to my field
    play: try gain coin then ring otherwise gain wood
    steps:
      - expect: [my coin = 0, my wood = 1]

  where_and_the_effect_read_the_parameters:
    given: move dealer to field of player_2
    play: scrap pebble then scrap rock
    steps:
      - expect: [coin of player_2 = 3, my coin = 0]

  actor_is_who_does_it:
    given: move witness to my field
    play: as player_2, ring
    steps:
      - expect: culprit is player_2

  a_card_hears_of_its_own_going_only_beforehand:
    given: move ghost to my field then move mourner to field of player_2
    play: scrap ghost then scrap mourner
    steps:
      - expect: [my wood = 1, wood of player_2 = 0]

  a_verb_that_cannot_be_begun_is_no_event:
    given: move [clerk, scribe] to my field
    play: knock then buy then scrap first of bin then gain coin then buy
    steps:
      - expect: trail = 715

  a_cost_lost_beforehand_fails_the_verb:
    given: move thief to my field then gain coin
    play: buy then knock
    steps:
      - expect: trail = 7

  stop_leaves_only_the_verb_or_the_trigger:
    given: move sexton to my field
    play: toll then knock
    steps:
      - expect: trail = 587

  players_go_clockwise_from_the_actor:
    players: 3
    given: for each member in players, move first of (box where name = "Teller") to field of member
    play: as player_2, ring
    steps:
      - expect: trail = 5231

  the_owner_outranks_the_zone:
    given: move chooser to my field then set owner of chooser to player_2
    play: ring
    steps:
      - { turn: 2, choose: gain_2 }
      - expect: [wood of player_2 = 1, trail = 5]

  an_owned_card_works_in_a_shared_zone:
    given: move late to commons then set owner of late to player_2
    play: ring
    steps:
      - expect: trail = 59

  an_unowned_card_works_in_a_shared_zone:
    given: move late to commons
    play: ring
    steps:
      - expect: trail = 59

  an_unowned_prohibition_works_in_a_shared_zone:
    given: move gag to commons
    play: ring
    steps:
      - expect: trail = 0

  works_for_says_otherwise:
    given: move patronage to my field then set owner of patronage to me then set patron of patronage to player_2
    play: ring
    steps:
      - expect: [my coin = 0, coin of player_2 = 1]

  an_event_inside_an_event_finishes_first:
    given: move [relay, echo] to my field
    play: ring
    steps:
      - expect: trail = 17825

  an_inner_event_of_the_same_verb_leaves_the_arguments_alone:
    given: move avenger to my field then move scribe to field of player_2
    play: scrap rock
    steps:
      - expect: trail = 133

  a_list_argument:
    given: move [counter, echo] to my field
    play: sweep [pebble] then sweep [pebble, rock]
    steps:
      - expect: trail = 7824

  a_list_argument_is_fixed_when_the_verb_begins:
    given: move counter to my field then move [pebble, rock] to commons
    play: sweep commons
    steps:
      - expect: trail = 724

  a_bundle_argument_and_a_default:
    given: move mimic to field of player_2
    play: earn coin then earn 2 coin + wood then earn 3 coin by 4
    steps:
      - expect: [coin of player_2 = 5, wood of player_2 = 1, trail = 14]

  instead_reads_a_bundle:
    given: move doubler to my field
    play: earn 2 coin + wood
    steps:
      - expect: [my coin = 4, my wood = 2]

  try_rolls_triggers_back:
    given: move [early, late] to my field
    play: try ring then pay coin otherwise knock
    steps:
      - { expect: trail = 7, never_sees: Early responds }

  a_trigger_may_end_the_game:
    given: move champion to field of player_2
    play: ring
    steps:
      - { winners: [2], expect: trail = 0 }

  a_card_taken_out_of_play_loses_its_turn:
    given: move spoiler to my field then move crier to field of player_2
    play: ring
    steps:
      - expect: trail = 5

  each_part_has_its_own_trigger:
    given: move keep to field of player_2
    play: ring then scrap rock then scrap keep then ring
    steps:
      - expect: [trail = 155, coin of player_2 = 3]
