# Where triggers and modifiers meet turn order, secrecy, failure and each other.
game:
  name: Responses
  players: 3
  turn_order: players where not out

resources: { coin }

enums: { moment: [dusk] }

kinds:
  game: { fields: { trail: number, armed: flag } }
  player: { fields: { out: flag } }
  token:
    starts_in: box
    fields:
      size: { type: number, min: 0 }
      tag: text
      cost: bundle
      trait: modifier
      trigger: trigger
      effect: effect
  trick:
    extends: token
    starts_in: box
    responds: { while: it in my hand, optional: true }
  rich:
    extends: token
    starts_in: box
    responds: { optional: my coin > 0 }
  badge:
    starts_in: box
    fields: { trigger: trigger, effect: effect }

zones:
  box: { holds: [token, badge] }
  hand: { holds: token, per: player, seen_by: owner }
  vault: { holds: token, per: player, seen_by: owner, in_play: true }
  field: { holds: token, per: player, in_play: true }
  badges: { holds: badge, per: token, in_play: true }

verbs:
  note: { takes: { digit: number }, does: set trail to trail * 10 + digit }
  ring: note 5
  knock: note 7
  buy: pay coin then note 5
  tidy: (if true, pay coin) then note 6

cards:
  ant: { kind: token, name: Ant, size: 1, tag: a }
  late: { kind: token, name: Late, trigger: after ring, effect: note 9 }
  picky: { kind: token, name: Picky, trigger: after ring where false, effect: note 8 }
  feint: { kind: trick, name: Feint, trigger: after knock, effect: note 2 }
  purse: { kind: rich, name: Purse, trigger: after knock, effect: note 3 }
  star: { kind: badge, name: Star, trigger: after knock, effect: gain coin }
  lens: { kind: token, name: Lens, trait: increase size of ant by 5 then set tag of ant to "b" }
  maid: { kind: token, name: Maid, trigger: after tidy, effect: note 9 }
  thief: { kind: token, name: Thief, trigger: before buy, effect: lose coin }
  receipt: { kind: token, name: Receipt, trigger: after buy, effect: note 9 }
  nurse:
    kind: token
    name: Nurse
    copies: 9
    size: 1
    trait: increase size of (my field where size < 30) by 1
  arm: { kind: token, name: Arm, trigger: after knock, effect: set armed to true }
  gun: { kind: token, name: Gun, trigger: after knock where armed, effect: note 4 }

scenarios:
  a_short_turn_order_does_not_wake_idle_cards:
    given: set out of player_3 to true then move [late, picky] to my field
    play: ring
    steps: [expect: trail = 59]

  while_reads_me_as_the_cards_player:
    given: move feint to my hand
    play: knock
    steps: [offered: [react feint, no]]

  optional_reads_me_as_the_cards_player:
    given: move purse to my field then gain coin
    play: knock
    steps: [offered: [react purse, no]]

  an_attachment_works_for_its_holders_player:
    given: move ant to field of player_2 then move star to badges of ant
    play: as player_3, knock
    steps: [expect: "coin of players = [0, 1, 0]"]

  a_text_can_be_modified:
    given: move lens to my field
    play: knock
    steps: [expect: tag of ant = "b"]

  a_failed_verb_has_no_after:
    given: move [thief, receipt] to my field then gain coin
    play: buy
    steps: [expect: trail = 0]

  a_trigger_does_not_change_what_a_verb_does:
    given: move maid to my field
    play: tidy
    steps: [expect: trail = 6]

  a_hidden_modifier_does_not_show:
    given: move lens to vault of player_2 then move ant to my field
    play: say "Size {size of ant}." then gain coin or lose coin
    steps: [never_sees: Size 6]

  a_later_seat_can_arm_a_mandatory_trigger:
    given: move gun to my field then move arm to field of player_2
    play: knock
    steps: [expect: trail = 74]

  many_modifiers_read_the_field_that_they_change:
    given: move (box where name = "Nurse") to my field
    play: knock
    steps: [expect: total size of my field = 90]

  a_prompt_names_the_event:
    given: move feint to my hand
    play: knock
    steps: [sees: React after "knock"?]
