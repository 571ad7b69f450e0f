mod:
  name: Timid Gunfighter
  for: doomtown
  description: The Gunfighter lets its worst shot do the shooting.

priorities:
  shooter:
    by:
      - { rule: lowest bullets, words: Fewest bullets }

scenarios:
  automaton_shooter_is_the_best_big_stud: { remove: true }
  automaton_shooter_is_a_two_draw_before_a_one_stud: { remove: true }
  automaton_shooter_is_then_unbooted_with_least_influence: { remove: true }
  companion_shooter_and_hand:
    steps:
      - { choose: show_shootout_hand, sees: Fewest bullets }

  timid_shooter_has_the_fewest_bullets:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at town_square
      set bullets of auto_ada to 3
      all_fight
    play: pick_shooter
    steps:
      - expect: my shooter is auto_ben
