game: { name: Grouping, play: stop }

kinds:
  token:
    starts_in: row
    fields: { size: number }

zones:
  row: { holds: token }
  box: { holds: token }

expressions:
  shape:
    takes: { group: list of token }
    is: 100 * first of group_sizes of size of group + first of by_frequency of size of group

cards:
  ant: { kind: token, name: Ant, size: 2 }
  bee: { kind: token, name: Bee, size: 9 }
  cat: { kind: token, name: Cat, size: 2 }
  dog: { kind: token, name: Dog, size: 5 }
  eel: { kind: token, name: Eel, size: 5 }
  fox: { kind: token, name: Fox, size: 2 }

scenarios:
  sorted_is_highest_first:
    steps:
      - expect:
          - sorted of size of row = [9, 5, 5, 2, 2, 2]
          - sorted([-1, 10, 0, 9]) = [10, 9, 0, -1]
          - sorted(numbers(-20, 20)) = reversed(numbers(-20, 20))

  distinct_drops_repeats:
    steps:
      - expect:
          - distinct of size of row = [9, 5, 2]
          - distinct([0, 0, -3]) = [0, -3]
          - count of distinct(numbers(1, 30) + numbers(21, 40)) = 40

  group_sizes_are_most_often_first:
    steps:
      - expect:
          - group_sizes of size of row = [3, 2, 1]
          - group_sizes([7, 4, 7, 4, 4]) = [3, 2]
          - group_sizes([7]) = [1]

  by_frequency_breaks_ties_by_height:
    steps:
      - expect:
          - by_frequency of size of row = [2, 5, 9]
          - by_frequency([3, 8, 1, 3, 8, 9]) = [8, 3, 9, 1]

  empty_lists_stay_empty:
    steps:
      - expect:
          - no sorted of size of box
          - no distinct of size of box
          - no group_sizes of size of box
          - no by_frequency of size of box
          - no best_subset(box, 2, count of it)

  best_subset_has_the_highest_score:
    steps:
      - expect:
          - best_subset(row, 3, total size of it) = [bee, dog, eel]
          - best_subset(row, 3, shape(it)) = [ant, cat, fox]
          - best_subset(row, 2, shape(it)) = [dog, eel]
          - best_subset(row, 2, count of (it where size = 5)) = [dog, eel]

  best_subset_takes_the_first_of_equals:
    steps:
      - expect:
          - best_subset(row, 2, 0) = [ant, bee]
          - best_subset(row, 2, 0 - total size of it) = [ant, cat]

  best_subset_of_odd_sizes:
    steps:
      - expect:
          - best_subset(row, 6, 0) = row
          - best_subset(row, 7, 0) = row
          - no best_subset(row, 0, 0)
          - no best_subset(row, -1, 0)

  best_subset_of_numbers:
    steps:
      - expect: best_subset([4, 1, 4, 3], 2, total it) = [4, 4]

  best_subset_within_best_subset:
    steps:
      - expect: best_subset(row, 3, total size of best_subset(it, 2, shape(it))) = [bee, dog, fox]
