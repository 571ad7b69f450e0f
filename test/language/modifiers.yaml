game: { name: Modifiers }

enums:
  moment: [dusk, dawn]
  season: [spring, winter]
resources: { coin }

kinds:
  game:
    fields: { limit: { type: number, default: 3 }, rainy: flag, now: season }
  player:
    fields: { reach: number }
  token:
    starts_in: box
    fields:
      size: { type: number, min: 0, max: 20 }
      speed: number
      shiny: flag
      keeper: player
      trait: modifier
      aura: { type: modifier, anywhere: true }
    derived: { bulk: size * 2 }
  badge:
    starts_in: box
    fields:
      bonus: number
      trait: { type: modifier, default: increase size of holder of this by bonus of this }
  perk:
    fields: { trait: modifier, charge: number }
  tower:
    extends: token
    starts_in: box
    fields: { perks: parts of perk }

zones:
  box: { holds: [token, badge] }
  field: { holds: token, per: player, in_play: true }
  commons: { holds: token, in_play: true }
  badges: { holds: badge, per: token, in_play: true }

cards:
  ant: { kind: token, name: Ant, size: 1 }
  bee: { kind: token, name: Bee, size: 2 }
  banner: { kind: token, name: Banner, trait: increase size of (my field - this) by 2 }
  leveller: { kind: token, name: Leveller, trait: set size of ant to 7 }
  booster: { kind: token, name: Booster, trait: increase size of ant }
  crusher: { kind: token, name: Crusher, trait: decrease size of ant by 5 }
  giant: { kind: token, name: Giant, trait: increase size of ant by 50 }
  umbrella:
    kind: token
    name: Umbrella
    trait: |
      if rainy
        increase size of ant by 3
        set shiny of ant to true
      otherwise
        increase speed of ant
  charter: { kind: token, name: Charter, trait: increase limit then increase my reach by 2 }
  usurper: { kind: token, name: Usurper, trait: set keeper of ant to me }
  pacer: { kind: token, name: Pacer, trait: increase speed of ant by size of ant }
  mirror: { kind: token, name: Mirror, size: 3, trait: increase size of this by size of this }
  yin: { kind: token, name: Yin, size: 1, trait: increase size of this by size of yang }
  yang: { kind: token, name: Yang, size: 2, trait: increase size of this by size of yin }
  nurse: { kind: token, name: Nurse, size: 9, trait: increase size of (my field where size < 2) by 4 }
  follower: { kind: token, name: Follower, trait: set speed of this to bulk of ant }
  ghost: { kind: token, name: Ghost, aura: increase speed of this by count of commons }
  star: { kind: badge, name: Star, bonus: 2 }
  moon: { kind: badge, name: Moon, bonus: 3 }
  keep:
    kind: tower
    name: Keep
    perks:
      - { trait: increase size of whole of this by charge of this, charge: 4 }

scenarios:
  a_modifier_lasts_while_its_card_is_in_play:
    given: move [ant, banner] to my field then move bee to field of player_2
    play: &wait gain coin or lose coin
    steps:
      - expect: [size of ant = 3, size of bee = 2, size of banner = 0, bulk of ant = 6]
      - do: move banner to box
      - expect: size of ant = 1

  anywhere_makes_it_work_out_of_play:
    given: move [ant, bee] to commons
    play: *wait
    steps:
      - expect: [ghost in box, speed of ghost = 2]

  it_works_for_the_owner:
    given: move [ant, banner] to my field then move bee to field of player_2 then set owner of banner to player_2
    play: *wait
    steps:
      - expect: [size of ant = 1, size of bee = 4]

  a_condition_is_judged_at_each_reading:
    given: move umbrella to commons
    play: *wait
    steps:
      - expect: [size of ant = 1, speed of ant = 1, not shiny of ant]
      - do: set rainy to true
      - expect: [size of ant = 4, speed of ant = 0, shiny of ant]

  the_game_and_players_and_things_can_be_modified:
    given: move [charter, usurper] to field of player_2
    play: *wait
    steps:
      - expect: [limit = 4, "reach of players = [0, 2]", keeper of ant is player_2]

  a_default_gives_each_attachment_its_modifier:
    given: move ant to my field then move [star, moon] to badges of ant
    play: *wait
    steps:
      - expect: [size of ant = 6, holder of star is ant]
      - do: move star to badges of bee then increase bonus of moon until dusk
      - expect: [size of ant = 5, size of bee = 4]

  a_part_has_a_modifier:
    given: move keep to my field
    play: *wait
    steps:
      - expect: size of keep = 4
      - do: increase charge of perks of keep then increase charge of perks of keep until dusk
      - expect: size of keep = 6
      - do: reset keep
      - expect: size of keep = 4

  continuous_changes_go_in_the_order_of_the_cards:
    given: move [booster, leveller] to commons
    play: *wait
    steps:
      - expect: size of ant = 8

  timed_changes_come_last_and_oldest_first:
    given: increase size of ant by 2 until dusk then move leveller to commons
    play: *wait
    steps:
      - expect: size of ant = 9
      - do: set size of ant to 4 until dawn then increase size of ant until dusk
      - expect: size of ant = 5
      - do: expire dawn
      - expect: size of ant = 10
      - do: expire dusk
      - expect: size of ant = 7

  only_the_end_result_is_held_within_bounds:
    given: move crusher to commons
    play: *wait
    steps:
      - expect: size of ant = 0
      - do: increase size of ant by 6 until dusk
      - expect: size of ant = 2
      - do: move giant to commons
      - expect: size of ant = 20

  an_unaltered_value_is_not_held_within_bounds:
    given: set size of bee to 30 then move booster to commons
    play: *wait
    steps:
      - expect: size of bee = 30

  a_lasting_change_does_not_absorb_modifiers:
    given: move booster to commons then increase size of ant by 4 until dusk
    play: *wait
    steps:
      - do: increase size of ant by 2 then increase size of [ant, bee]
      - expect: size of ant = 9
      - do: move booster to box then expire dusk
      - expect: size of ant = 4

  one_modifier_reads_the_result_of_another:
    given: move [pacer, follower, leveller] to commons
    play: *wait
    steps:
      - expect: [speed of ant = 7, speed of follower = 14]

  a_modifier_reads_its_own_field_unmodified:
    given: move mirror to commons
    play: *wait
    steps:
      - expect: size of mirror = 6

  a_modifier_that_reads_its_own_field_sees_the_changes_that_do_not:
    given: move [mirror] to my field then move star to badges of mirror
    steps:
      - expect: size of mirror = 3 + (3 + 2) + 2

  two_modifiers_read_each_other:
    given: move [yin, yang] to commons
    play: *wait
    steps:
      - expect: [size of yin = 3, size of yang = 3]

  a_modifier_filters_by_the_field_that_it_changes:
    given: move [ant, bee, nurse] to my field
    play: *wait
    steps:
      - expect: size of my field = [5, 2, 9]

  filters_and_choices_read_modified_values:
    given: move [ant, bee, banner] to my field
    play: may choose item from my field where size > 2 then remove item
    steps:
      - offered: [item ant, item bee, no]
      - expect: [total size of my field = 7, highest size of my field = 4]

  a_moment_is_of_any_enum:
    given: increase size of ant until dusk then increase size of ant by 2 until spring
    play: *wait
    steps:
      - do: expire winter then expire dawn
      - expect: size of ant = 4
      - do: set now to spring then expire now
      - expect: size of ant = 2

  a_timed_amount_and_its_targets_are_fixed:
    given: move ant to my field then increase size of my field by limit until dusk
    play: *wait
    steps:
      - do: set limit to 9 then move bee to my field then move ant to box
      - expect: [size of ant = 4, size of bee = 2]

  any_field_can_be_timed:
    given: |
      set rainy to true until dusk
      set keeper of ant to player_2 until dusk
      increase my reach until dusk
    play: *wait
    steps:
      - expect: [rainy, keeper of ant is player_2, my reach = 1]
      - do: expire dusk
      - expect: [not rainy, no keeper of ant, my reach = 0]

  reset_restores_one_card:
    given: |
      move [ant, bee, banner] to my field
      set shiny of ant to true
      increase size of [ant, bee] by 3
      increase size of [ant, bee] until dusk
    play: *wait
    steps:
      - do: reset ant
      - expect: [size of ant = 3, not shiny of ant, ant in my field, size of bee = 8]
      - do: reset my field
      - expect: size of bee = 4

  try_rolls_timed_changes_back:
    given: increase size of ant until dusk
    play: try expire dusk then increase size of bee until dawn then pay coin
    steps:
      - expect: [size of ant = 2, size of bee = 2]

  a_timed_change_to_nothing_does_nothing:
    play: increase size of first of commons until dusk then reset first of commons
    steps:
      - expect: size of first of commons = 0
