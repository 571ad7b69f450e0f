game: { name: Choices }

enums:
  colour: [red, green, blue]

resources: { coin, wood, stone }

kinds:
  game:
    fields: { trail: number, paint: colour }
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
  buy: pay coin then gain wood

scenarios:
  sides_are_named_for_their_first_verb:
    play: gain wood or mark 1 or gain stone or gain coin
    steps:
      - offered: [gain, mark, gain_2, gain_3]
      - choose: gain_2
      - expect: [my stone = 1, my wood = 0, trail = 0]

  ids_do_not_shift_when_a_side_is_impossible:
    play: pay coin or pay 0 coin or mark 1
    steps:
      - offered: [pay_2, mark]

  or_binds_tighter_than_then:
    play: mark 1 then mark 2 or mark 3 then mark 4
    steps:
      - expect: trail = 1
      - choose: mark
      - expect: trail = 124

  parentheses_group:
    play: (mark 1 then mark 2) or (mark 3 then mark 4)
    steps:
      - choose: mark_2
      - expect: trail = 34

  a_lone_possible_side_is_taken_unasked:
    play: buy or mark 1
    steps:
      - winners: []
      - expect: trail = 1

  with_no_possible_side_play_goes_on:
    play: buy or pay stone then mark 1
    steps:
      - expect: trail = 1

  may_offers_yes_and_no:
    play: |
      may mark 1 then mark 2
      may mark 3
      mark 4
    steps:
      - offered: [yes, no]
      - choose: [no, yes]
      - expect: trail = 34

  otherwise_follows_a_refusal:
    play: may mark 1 otherwise mark 2
    steps:
      - choose: no
      - expect: trail = 2

  otherwise_follows_what_cannot_be_done:
    play: may buy otherwise mark 2
    steps:
      - winners: []
      - expect: trail = 2

  may_takes_an_indented_block:
    play: |
      may
        mark 1
        mark 2
      otherwise
        mark 3
      mark 4
    steps:
      - choose: yes
      - expect: trail = 124

  no_joins_an_opening_choose:
    play: may choose pick from pile where size > 1 then move pick to tray
    steps:
      - offered: [pick bee, pick cat, no]
      - choose: pick cat
      - expect: cat in tray

  no_joins_an_opening_or:
    play: may gain wood or mark 1
    steps:
      - offered: [gain, mark, no]

  may_asks_even_about_one_candidate:
    play: may choose pick from pile where size = 1 then move pick to tray
    steps:
      - offered: [pick ant, no]

  a_lone_candidate_is_taken_unasked:
    play: choose pick from pile where size = 2 then move pick to tray
    steps:
      - winners: []
      - expect: bee in tray

  numbers_players_resources_and_members_can_be_chosen:
    play: |
      choose amount from numbers(2, count of pile)
      choose friend from players
      choose goods from [wood, stone]
      choose shade from every colour
      as friend, gain amount goods
      set paint to shade
    steps:
      - offered: [amount 2, amount 3]
      - choose: [amount 3, friend player_2, goods stone]
      - offered: [shade red, shade green, shade blue]
      - choose: shade blue
      - expect: [stone of player_2 = 3, paint is blue]

  a_later_choice_depends_on_an_earlier:
    play: |
      choose big from pile as size_up asking "Which is bigger?"
      choose small from pile where size < size of big asking "Smaller than {big}?"
      mark size of big then mark size of small
    steps:
      - choose: big cat
      - offered: [small ant, small bee]
      - choose: small ant
      - expect: trail = 31

  a_roll_asks_nobody:
    play: |
      repeat 200 times
        choose roll from pile where size > 1 at random
        if roll is bee, gain wood otherwise if roll is cat, gain stone
    steps:
      - winners: []
      - expect: [my wood + my stone = 200, my wood > 60, my stone > 60]

  options_follow_the_position:
    play: buy or mark 1 or gain stone
    steps:
      - illegal: buy
      - do: gain coin
      - legal: buy
