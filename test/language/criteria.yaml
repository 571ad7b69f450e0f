game: { name: Criteria }

enums:
  side: [north, east, south, west]

kinds:
  game:
    fields: { rainy: flag, start: number, heading: side }
  token:
    starts_in: pile
    fields: { size: number, shiny: flag, faces: side }

zones:
  pile: { holds: token }
  tray: { holds: token }

cards:
  dog: { kind: token, name: Dog, size: 2, faces: east }
  bee: { kind: token, name: Bee, size: 5, faces: west, shiny: true }
  cat: { kind: token, name: Cat, size: 5, faces: north }
  elk: { kind: token, name: "'Élk", size: 3, faces: east, shiny: true }
  ant: { kind: token, name: ant, size: 1, faces: west }

priorities:
  largest: { among: token, by: [highest size] }
  smallest: { among: token, by: [lowest size] }
  second_largest: { among: token, by: [second highest size] }
  third_smallest: { among: token, by: [third lowest size] }
  only_shiny: { among: token, by: [only shiny, lowest size] }
  shiny_first: { among: token, by: [prefer shiny, lowest size] }
  shiny_last: { among: token, by: [avoid shiny, highest size] }
  ranked:
    among: token
    by:
      - prefer size > 9, faces is north, shiny
      - lowest size
  only_ranked:
    among: token
    by:
      - only size > 9, faces is north, shiny
      - lowest size
  by_name: { among: token, by: [alphabetically by name] }
  size_scan: { among: token, by: [scan size from start] }
  side_scan: { among: token, by: [scan faces from heading] }
  own_scan:
    among: token
    by:
      - scan faces from heading in [west, south, east]
  large_at_random: { among: token, by: [highest size, at random] }
  shiny_or_large: { among: token, by: [prefer shiny otherwise highest size, lowest size] }
  only_shiny_or_small: { among: token, by: [only shiny otherwise only size < 3, highest size] }
  weather:
    among: token
    by:
      - if rainy, lowest size
      - highest size
  worded:
    among: token
    by:
      - { rule: lowest size, words: The tiniest }
  nearest_four: { among: number, by: ["lowest max(it - 4, 4 - it)", highest it] }

scenarios:
  highest_and_lowest:
    steps:
      - expect:
          - best([dog, cat, ant], largest) is cat
          - best(pile, smallest) is ant

  a_tie_goes_to_the_first_candidate:
    steps:
      - expect:
          - best(pile, largest) is bee
          - best(reversed(pile), largest) is cat

  no_candidates_give_nothing:
    steps:
      - expect: no best(tray, largest)

  ordinals_count_distinct_values:
    steps:
      - expect:
          - best(pile, second_largest) is elk
          - best(pile, third_smallest) is elk

  an_ordinal_that_nobody_meets_keeps_all:
    steps:
      - expect:
          - best([bee, cat], second_largest) is bee
          - best([dog, cat], third_smallest) is dog
          - best([cat, dog], third_smallest) is cat

  only_may_leave_nobody:
    steps:
      - expect:
          - best(pile, only_shiny) is elk
          - no best([dog, cat], only_shiny)
          - no best([dog], only_shiny)

  prefer_keeps_all_if_nobody_meets_it:
    steps:
      - expect:
          - best(pile, shiny_first) is elk
          - best([cat, dog], shiny_first) is dog

  avoid_keeps_all_if_everybody_meets_it:
    steps:
      - expect:
          - best(pile, shiny_last) is cat
          - best([elk, bee], shiny_last) is bee

  the_first_category_that_anyone_is_in:
    steps:
      - expect:
          - best(pile, ranked) is cat
          - best(pile - cat, ranked) is elk
          - best([dog, ant], ranked) is ant

  only_with_categories:
    steps:
      - expect:
          - best(pile, only_ranked) is cat
          - best(pile - cat, only_ranked) is elk
          - no best([dog, ant], only_ranked)

  the_alphabet_ignores_case_accents_and_punctuation:
    steps:
      - expect:
          - best(pile, by_name) is ant
          - best([elk, dog], by_name) is dog

  a_scan_of_numbers_rises_and_wraps:
    steps:
      - { do: set start to 3, expect: "best(pile, size_scan) is elk" }
      - { do: set start to 4, expect: "best(pile, size_scan) is bee" }
      - { do: set start to 6, expect: "best(pile, size_scan) is ant" }

  a_scan_of_things_follows_their_definition:
    steps:
      - { do: set heading to east, expect: "best(pile, side_scan) is dog" }
      - { do: set heading to south, expect: "best(pile, side_scan) is bee" }
      - expect: best([dog, cat], side_scan) is cat

  a_scan_in_another_order_passes_over_other_keys:
    given: set heading to south
    steps:
      - expect:
          - best(pile, own_scan) is dog
          - best([cat, ant], own_scan) is ant

  at_random_keeps_one_of_those_left:
    play: |
      repeat 40 times
        choose pick from pile + tray by large_at_random
        move pick to tray
    steps:
      - expect: [bee in tray, cat in tray, count of tray = 2]

  otherwise_applies_only_if_nobody_meets_the_first:
    steps:
      - expect:
          - best(pile, shiny_or_large) is elk
          - best([dog, cat], shiny_or_large) is cat
          - best([dog, elk], only_shiny_or_small) is elk
          - best([ant, cat, dog], only_shiny_or_small) is dog
          - no best([cat], only_shiny_or_small)

  if_switches_a_criterion_on:
    steps:
      - expect: best(pile, weather) is bee
      - { do: set rainy to true, expect: "best(pile, weather) is ant" }

  words_do_not_change_the_rule:
    play: choose pick from pile by worded then move pick to tray
    steps:
      - { expect: ant in tray, sees: The tiniest }

  numbers_are_ranked_too:
    steps:
      - expect:
          - best(numbers(1, 9), nearest_four) = 4
          - best([3, 9, 5], nearest_four) = 5
