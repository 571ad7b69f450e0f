automas:
  foreman:
    name: The Foreman
    description: >
      It follows your rules, with its hand face up. It works towards one blueprint at a time, its goal.
      Its gap is how many grades its best head, arms, torso and feet fall short of the goal's, in all.
    default_level: normal
    levels: [easy, normal, hard]
    reveals: [hand, basic_robots]
    rules:
      take_turn: foreman_turn
      build_robots: foreman_builds
      gather_pawns: gather_pawns then foreman_new_round
    answers:
      blueprint: blueprint_to_take
      gain: cube_to_gain
      upgrade: cube_to_upgrade
      swap: cube_to_swap
      trade: yes
      basic_reward: [upgrade, gain]
      ability_before: no
      ability_after: abilities
      pay: cube_to_spend
    guide:
      foreman_turn: Its turn to place
      foreman_builds: The build phase
      foreman_new_round: A new round, once it has its pawns

kinds:
  automa:
    fields:
      rounds_played: number

tables:
  blueprints_wanted:
    by: my level
    values: { easy: 1, normal: 2, hard: 2 }
  bonus_parts:
    by: [my level, my rounds_played]
    values: { easy: 0, normal: 0, hard: [1, 1, 1, 0] }

procedures:
  foreman_turn:
    order: first possible
    steps:
      - id: take_a_blueprint
        when: count of my hand < blueprints_wanted and not (last_round and any my hand)
        say: >-
          If it holds fewer than {blueprints_wanted} {blueprints_wanted|blueprint|blueprints} (in the last
          round, if it holds none), it uses its Reference Card to take one.
        does: study by reference_tier
        lists: [reference_tier, blueprint_to_take]
        ask: Did it take a blueprint?
      - id: visit_a_spot
        say: It places on a spot that it has the pawns for, and makes every trade that it can.
        does: visit by spot_to_visit
        lists: [spot_to_visit, goal, cube_to_gain, cube_to_upgrade, cube_to_swap, abilities]
        ask: Did it place on a spot?
    otherwise:
      id: basic_action
      say: It puts 1 pawn on the Basic Action, for an upgrade if it can make one, or else for 1 scrap.
      does: use_basic_action
      lists: [cube_to_upgrade, cube_to_gain]
      ask: Did it have a pawn to place?

  foreman_builds:
    steps:
      - id: face_up
        say: It builds face up for as long as it can pay.
        does: may repeat, build_face_up by robot_to_build
        lists: [robot_to_build, cube_to_spend]
        ask: Has it built all that it can?
      - id: face_down
        when: last_round or my level is easy
        say: In the last round, or in any round on easy, it then builds face down for as long as it can pay.
        does: may repeat, build_face_down by blueprint_to_waste
        lists: [blueprint_to_waste, cube_to_spend]
        ask: Did it build face down?

  foreman_new_round:
    steps:
      - id: count_the_round
        does: increase my rounds_played
      - id: bonus
        when: bonus_parts > 0
        say: It takes {bonus_parts} low {bonus_parts|part|parts} for free.
        does: take bonus_parts from low_parts
        lists: cube_to_gain
        ask: Has it taken them?

expressions:
  my_goal: best(my hand, goal)
  best_grade:
    takes: { wanted: part }
    is: highest grade of every resource where held > 0 and part is wanted
  grades_short:
    takes: { needed: resource }
    is: max(0, grade of needed - best_grade(part of needed))
  gap:
    takes: { blueprint: blueprint }
    is: total grades_short of resources_in(cost of blueprint)
  my_gap: lowest gap of my hand
  # How many grades of one part it still needs for a blueprint.
  lack:
    takes: { wanted: part, aim: blueprint }
    is: total grades_short of resources_in(cost of aim) where part is wanted
  # Whether the Basic Action's upgrade would narrow its gap.
  upgrade_would_help: >
    any resources_in(cost of my_goal)
    where grades_short(it) > 0 and (best_grade(part) > 0 or (upgrade_scrap and my scrap > 0))
  cube_worth:
    takes: { cube: resource }
    is: held of cube * (grade of cube + 1)
  my_wealth: total cube_worth of my_cubes

priorities:
  goal:
    name: Its goal, among the blueprints in its hand
    among: blueprint
    by:
      - { rule: lowest gap(it), words: The smallest gap }
      - highest strength
      - alphabetically by name

  blueprint_to_take:
    among: blueprint
    by:
      - rule: if my level is easy, lowest gap(it)
        words: The smallest gap
      - rule: highest 2 * (strength + workers) - gap(it)
        words: The best of twice its strength and workers, less its gap
    then: goal

  reference_tier:
    among: tier
    by:
      - { rule: lowest position, words: The lowest free tier }

  # Times 6, so that what 1, 2 or 3 pawns bring divides evenly.
  spot_to_visit:
    among: tier
    by:
      - rule: if my level is not easy and upgrade_would_help, only change(my_gap) < 0
        words: If one upgrade would narrow its gap, only a tier that narrows it too
      - rule: only change(my_wealth) > 0 or change(my_gap) < 0
        words: Only a tier that gives it more or better cubes, or closes its gap
      - rule: if my level is not easy, lowest 6 * change(my_gap) / position
        words: The most gap closed for each pawn
      - rule: if my level is not easy, highest 6 * change(my_wealth) / position
        words: The most gained for each pawn, counting 1 for a cube and 1 for each of its grades
      - { rule: lowest position, words: The fewest pawns }
      - { rule: lowest place of whole, words: The spot that has been out longest }

  cube_to_gain:
    among: resource
    takes: { aim: blueprint = my_goal }
    by:
      - rule: highest min(lack(part, aim), grade - best_grade(part))
        words: The cube that closes its gap most
      - { rule: lowest best_grade(part), words: The part that it is poorest in }
      - { rule: alphabetically by name, words: "Arms, then feet, head and torso" }

  cube_to_upgrade:
    among: resource
    takes: { aim: blueprint = my_goal }
    by:
      - rule: prefer grade > 0 and grade = best_grade(part) and lack(part, aim) > 0
        words: Its best cube of a part that its goal still lacks
      - { rule: lowest grade, words: The lowest grade }

  cube_to_swap:
    among: resource
    by:
      - rule: only change(my_gap) < 0
        words: Only a swap that closes its gap
      - { rule: lowest change(my_gap), words: The one that closes it most }

  abilities:
    name: Abilities to use, after the card's effect
    among: blueprint
    by:
      - { rule: only my level is not easy, words: None on easy }
      - { rule: highest strength, words: "As many as its pawns allow, strongest robot first" }

  robot_to_build:
    among: blueprint
    by:
      - highest strength
    then: goal

  blueprint_to_waste:
    among: blueprint
    by:
      - { rule: highest gap(it), words: The largest gap }
      - lowest strength

  cube_to_spend:
    among: resource
    by:
      - lowest grade
      - { rule: highest held, words: The cube that it has most of }
