game: { name: Reactions, players: { min: 2, max: 3 } }

resources: { coin, wood }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: box
    fields: { size: number, trigger: trigger, effect: effect }
  tool:
    extends: token
    starts_in: box
    responds: { optional: true }
  trick:
    extends: token
    starts_in: box
    fields: { cost: bundle }
    responds:
      while: it in hand of holder of it
      optional: true
      does: pay cost of this then move this to bin then do effect of this
  snare:
    extends: token
    starts_in: box
    responds: { while: it in hand of holder of it, optional: true }
  lamp:
    extends: token
    starts_in: box
    fields: { used: flag }
    responds:
      does: require not used of this then set used of this to true then do effect of this
  perk:
    fields: { trigger: trigger, effect: effect }
    responds: { optional: true }
  tower:
    extends: token
    starts_in: box
    fields: { perks: parts of perk }

zones:
  box: { holds: token, seen_by: nobody }
  hand: { holds: token, per: player, seen_by: owner }
  field: { holds: token, per: player, in_play: true }
  bin: { holds: token }

verbs:
  note:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  ring: note 5
  knock: note 7
  stash:
    takes: { item: token }
    does: move item to my hand

cards:
  pebble: { kind: token, name: Pebble, size: 6 }
  duty: { kind: token, name: Duty, trigger: after ring, effect: note 1 }
  awl: { kind: tool, name: Awl, trigger: after ring, effect: note 2 }
  brush: { kind: tool, name: Brush, trigger: after ring, effect: note 3 }
  chisel: { kind: tool, name: Chisel, trigger: after ring, effect: note 4 }
  drill: { kind: tool, name: Drill, trigger: after ring, effect: pay coin then note 6 }
  purse: { kind: tool, name: Purse, trigger: after ring, effect: gain coin or gain wood }
  mallet: { kind: tool, name: Mallet, trigger: after ring, effect: knock then note 8 }
  latch: { kind: tool, name: Latch, trigger: instead of knock, effect: note 9 }
  bolt: { kind: tool, name: Bolt, trigger: instead of knock, effect: note 1 }
  lens:
    kind: tool
    name: Lens
    trigger: after stash
    effect: say "It was {item}, of size {size of item}."
  feint: { kind: trick, name: Feint, cost: 2 coin, trigger: instead of ring, effect: note 2 }
  jab: { kind: trick, name: Jab, trigger: after stash, effect: note size of item }
  pit: { kind: snare, name: Pit, trigger: after ring, effect: note 3 }
  candle: { kind: lamp, name: Candle, trigger: after ring, effect: note 1 }
  keep:
    kind: tower
    name: Keep
    perks:
      - { trigger: after ring, effect: note 1 }
      - { trigger: after ring, effect: note 2 }

scenarios:
  mandatory_triggers_come_before_anyone_is_asked:
    given: move awl to my field then move duty to field of player_2
    play: ring
    steps:
      - { expect: trail = 51, turn: 1, offered: [react awl, no] }

  a_player_orders_their_reactions_and_uses_each_once:
    given: move [awl, brush] to my field
    play: ring then knock
    steps:
      - { offered: [react awl, react brush, no], choose: react brush }
      - { offered: [react awl, no], choose: react awl }
      - expect: trail = 5327

  declining_passes_on_all_of_them:
    given: move [awl, brush] to my field
    play: ring then ring
    steps:
      - choose: no
      - { expect: trail = 55, offered: [react awl, react brush, no] }

  three_players_react_clockwise_from_the_actor:
    players: 3
    given: move awl to my field then move brush to field of player_2 then move chisel to field of player_3
    play: as player_3, ring
    steps:
      - { turn: 3, choose: react chisel }
      - { turn: 1, choose: no }
      - { turn: 2, choose: react brush }
      - { expect: trail = 543, winners: [] }

  one_reaction_makes_another_possible:
    given: move [drill, purse] to my field
    play: ring
    steps:
      - { offered: [react purse, no], choose: react purse }
      - { offered: [gain, gain_2], choose: gain }
      - { offered: [react drill, no], choose: react drill }
      - expect: trail = 56

  a_window_opens_inside_a_window:
    given: move [mallet, awl] to my field then move latch to field of player_2
    play: ring
    steps:
      - choose: react mallet
      - { turn: 2, choose: react latch }
      - { turn: 1, offered: [react awl, no], choose: react awl }
      - expect: trail = 5982

  the_first_instead_closes_the_window:
    given: move latch to my field then move bolt to field of player_2
    play: knock
    steps:
      - choose: react latch
      - { expect: trail = 9, winners: [] }

  with_every_instead_declined_the_verb_is_done:
    given: move latch to my field then move bolt to field of player_2
    play: knock
    steps:
      - choose: [no, no]
      - expect: trail = 7

  a_card_responds_from_a_hand_at_a_cost:
    given: move feint to hand of player_2 then as player_2, gain 3 coin
    play: ring
    steps:
      - { turn: 2, seat: 2, sees: Feint }
      - never_sees: Feint
      - choose: react feint
      - { expect: [trail = 2, coin of player_2 = 1, feint in bin], sees: Feint }

  a_declined_card_stays_secret:
    given: move feint to hand of player_2 then as player_2, gain 2 coin
    play: ring then gain coin or gain wood
    steps:
      - choose: no
      - { expect: trail = 5, never_sees: Feint }

  a_card_that_responds_unseen_is_not_named:
    given: move pit to hand of player_2
    play: ring then gain coin or gain wood
    steps:
      - choose: react pit
      - { expect: trail = 53, never_sees: Pit }

  a_hidden_argument_is_not_named:
    given: move lens to field of player_2
    play: stash pebble then gain coin or gain wood
    steps:
      - { seat: 2, never_sees: Pebble }
      - choose: react lens
      - { seat: 2, never_sees: [Pebble, size 6] }
      - sees: It was Pebble, of size 6.

  a_cost_that_cannot_be_met_is_not_offered:
    given: move feint to my hand then gain coin
    play: ring
    steps:
      - { expect: trail = 5, winners: [] }

  while_takes_the_place_of_being_in_play:
    given: move pit to my field
    play: ring
    steps:
      - winners: []

  the_arguments_reach_an_effect_through_does:
    given: move jab to my hand
    play: stash pebble
    steps:
      - choose: react jab
      - expect: trail = 6

  once_a_turn:
    given: move candle to my field
    play: ring then ring then reset candle then ring
    steps:
      - expect: trail = 51551

  parts_react_one_by_one:
    given: move keep to my field
    play: ring
    steps:
      - { offered: [react keep.1, react keep.2, no], choose: react keep.2 }
      - offered: [react keep.1, no]

  try_rolls_a_reaction_back:
    given: move pit to hand of player_2
    play: try ring then pay coin otherwise knock
    steps:
      - choose: react pit
      - expect: trail = 7

  an_event_after_a_rollback_is_whole:
    given: move mallet to my field then move latch to field of player_2
    play: try ring then pay coin otherwise ring
    steps:
      - choose: [react mallet, react latch, react mallet, no]
      - expect: trail = 578

  a_window_is_worked_out_again_after_a_change:
    given: move [awl, drill] to my field
    play: ring
    steps:
      - do: gain coin
      - offered: [react awl, react drill, no]
