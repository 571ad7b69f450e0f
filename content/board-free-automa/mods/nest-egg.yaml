mod:
  name: Nest Egg
  for: board_free_automa
  description: The Magpie scores for the workers that it has placed when a round ends, so blocking pays.

procedures:
  new_round:
    steps:
      edit:
        - insert:
            id: count_workers
            ask: How many workers came back?
            expects: number
            max: 8
            then: increase my points by answer * points_for_a_worker

tables:
  points_for_a_worker:
    by: my level
    values: { easy: 1, normal: 1, hard: 2 }

scenarios:
  nest_egg_scores_each_worker:
    companion: automa:hard
    steps:
      - { choose: [new_round, done], sees: How many workers came back? }
      - { choose: answer 3, expect: my points = 6 }
