game: { name: Lists, players: 3 }

resources: { coin }

kinds:
  game:
    fields: { trail: number }
  token:
    starts_in: pile
    fields: { size: number, shiny: flag, friends: list of token }

zones:
  pile: { holds: token }
  tray: { holds: token }
  hand: { holds: token, per: player }

cards:
  ant: { kind: token, name: Ant, size: 1, friends: [bee, cat] }
  bee: { kind: token, name: Bee, size: 2, shiny: true, friends: [cat] }
  cat: { kind: token, name: Cat, size: 3 }
  dog: { kind: token, name: Dog, size: 3, shiny: true }

verbs:
  spell:
    takes: { items: list of token }
    does: for each item in items, set trail to trail * 10 + size of item

scenarios:
  summaries:
    steps:
      - expect:
          - count of pile = 4
          - total size of pile = 9
          - highest size of pile = 3
          - lowest size of pile = 1
          - any pile and no tray
          - total size of tray = 0 and highest size of tray = 0 and lowest size of tray = 0

  summaries_of_negative_numbers:
    given: decrease size of pile by 10
    steps:
      - expect: [highest size of pile = -7, lowest size of pile = -9]

  positions:
    steps:
      - expect:
          - first of pile is ant
          - last of pile is dog
          - nth(pile, size of cat) is cat
          - first of reversed(pile) is dog
          - (last of pile where not shiny) is cat
          - nth(pile where shiny, 2) is dog

  starting_with_wraps_round:
    play: spell starting_with(pile, bee)
    steps:
      - expect: trail = 2331

  numbers_include_both_ends:
    steps:
      - expect:
          - total numbers(size of bee, count of pile) = 9
          - no numbers(size of cat, size of ant)
          - count of numbers(-1, size of ant) = 3
          - size of bee in numbers(1, 2)
          - (total numbers(1, count of pile) where it % 2 = 0) = 6

  joining_never_repeats_a_thing:
    play: spell (pile where shiny) + pile
    steps:
      - expect: [trail = 2313, "count of [ant, first of pile, bee] = 2", count of friends of pile = 2]

  equal_numbers_are_all_kept:
    steps:
      - expect: [count of size of pile = 4, total (size of pile + size of pile) = 18]

  taking_away:
    play: spell pile - bee - (pile where shiny) - tray
    steps:
      - expect: trail = 13

  membership:
    steps:
      - expect:
          - bee in pile and bee not in tray
          - cat in friends of ant
          - bee not in pile where not shiny
          - size of bee in [1, 2]

  a_named_list_is_a_snapshot:
    play: |
      let before be pile where size < 3
      let after be reversed(pile)
      move pile to tray
      choose pick from tray
      set size of pick to 7
      spell before then spell after
    steps:
      - choose: pick bee
      - expect: trail = 173371

  a_named_list_outlives_removals:
    play: |
      let everything be pile - tray
      repeat 2 times
        choose pick from everything
        remove pick
      spell everything
    steps:
      - choose: [pick ant, pick ant]
      - expect: [trail = 1233, count of pile = 3]

  inner_fields_hide_outer_ones:
    steps:
      - expect:
          - (count of pile where any friends where shiny) = 1
          - (first of pile where any friends where size = 2) is ant
          - (count of pile where size = highest size of pile) = 2

  outer_fields_show_through:
    given: move bee to hand of player_2 then move ant to hand of player_3
    steps:
      - expect:
          - (first of players where any hand where size = seat) is player_2
          - (count of players where any hand where size = seat) = 1

  where_takes_the_first_list_to_its_left:
    given: move [ant, bee] to hand of player_2 then move dog to hand of player_3
    steps:
      - expect:
          - (total size of hand of player_2 where not shiny) = 1
          - (total size of hand of (rivals where seat = 3)) = 3
          - (total size of hand of rivals where shiny) = 5

  a_field_changes_on_every_member:
    play: |
      set shiny of (pile where not shiny) to true
      increase size of pile by size of ant
    steps:
      - expect: [no pile where not shiny, total size of pile = 13]

  one_list_or_another:
    play: spell (friends of ant if shiny of bee otherwise tray)
    steps:
      - expect: trail = 23
