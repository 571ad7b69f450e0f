game: { name: Card Effects }

resources: { coin }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: pile
    fields: { size: number, power: effect }

zones:
  pile: { holds: token }

cards:
  ant: { kind: token, name: Ant, size: 1, power: mark size of this }
  bee: { kind: token, name: Bee, size: 2, power: pay coin then mark size of this }
  cat: { kind: token, name: Cat, size: 3, power: do power of ant then mark size of this }
  dog: { kind: token, name: Dog, size: 4, power: mark_some 2 then mark size of this }
  eel: { kind: token, name: Eel, size: 5, power: mark 5 then stop then mark 6 }
  fox: { kind: token, name: Fox, size: 6 }
  gnu:
    kind: token
    name: Gnu
    size: 7
    power: |
      let mine be my coin
      gain coin
      if mine < 2, may do power of this
      mark mine + 1
  hen: { kind: token, name: Hen, size: 8, power: mark own_size then mark own_size(ant) }

expressions:
  own_size:
    takes: { source: token = this }
    is: size of source

verbs:
  mark:
    takes: { digit: number }
    does: set trail to trail * 10 + digit
  mark_some:
    takes: { rounds: number }
    does: |
      let small be pile where size < 4
      repeat rounds times
        choose pick from small
        mark size of pick

scenarios:
  this_is_restored_after_an_inner_do:
    play: do power of cat
    steps:
      - expect: trail = 13

  choices_inside_loops_inside_verbs_inside_do:
    play: |
      for each item in pile where size in [1, 4]
        as each of players
          do power of item
    steps:
      - { turn: 1, choose: [pick bee, pick cat] }
      - { turn: 2, choose: [pick ant, pick bee] }
      - winners: []
      - expect: trail = 11234124

  stop_and_failure_leave_only_the_cards_effect:
    play: do power of eel then do power of bee then mark 9
    steps:
      - expect: trail = 59

  can_do_asks_the_cards_effect:
    steps:
      - expect: [can do power of ant, not can do power of bee, not can do power of fox]
      - do: gain coin
      - expect: can do power of bee

  a_card_without_the_effect_does_nothing:
    play: do power of fox then mark 9
    steps:
      - expect: trail = 9

  an_effect_may_do_itself_with_names_of_its_own:
    play: do power of gnu
    steps:
      - choose: [yes, yes]
      - expect: trail = 321

  the_default_this_is_the_card_whose_effect_it_is:
    play: do power of hen
    steps:
      - expect: trail = 81
