# The Foreman sits first in these, so it is `me`. Its goal is usually Plain Robot, which takes
# a low head, medium arms, a low torso and medium feet.
fixtures:
  test_cobbler:
    kind: spot
    name: Test Cobbler
    tiers: [gain 1 low_feet, gain 1 medium_feet + 1 medium_arms, gain 1 high_feet]
  test_market:
    kind: spot
    name: Test Market
    tiers: [trade 1 scrap for 1 high_arms, trade 9 scrap for 1 high_head, trade 9 scrap for 1 high_feet]
  test_heap:
    kind: spot
    name: Test Heap
    tiers: [gain 1 scrap, gain 2 scrap, gain 3 scrap]
  giant_robot:
    kind: blueprint
    name: Giant Robot
    cost: 1 high_head + 1 high_arms + 1 high_torso + 1 high_feet
    strength: 8

verbs:
  aim_at:
    takes: { robots: list of blueprint }
    does: clear_table then remove blueprint_row then move robots to my hand
  open_only:
    takes: { open_spots: list of spot }
    does: remove spot_row then move open_spots to spot_row

expressions:
  my_tiers: every tier where taken_by is me

scenarios:
  foreman_plays_with_an_open_hand:
    seats: &normal [automa, human]
    given: aim_at [plain_robot] then move twin_robot to my basic_robots
    play: stop
    steps:
      - expect: my level is normal
      - { seat: 2, sees: [Plain Robot, Twin Robot] }

  foreman_takes_a_blueprint_first:
    about: With fewer than two in hand, it uses the lowest free tier of its Reference Card.
    seats: *normal
    given: aim_at [plain_robot] then move twin_robot to blueprint_row
    play: take_turn
    steps:
      - expect: [twin_robot in my hand, my pawns = 2]

  foreman_on_easy_wants_one_blueprint:
    seats: &easy [automa:easy, human]
    given: aim_at [plain_robot] then move twin_robot to blueprint_row
    play: take_turn
    steps:
      - expect: my hand = [plain_robot]

  foreman_in_the_last_round_wants_one_blueprint:
    seats: *normal
    given: aim_at [plain_robot] then move twin_robot to blueprint_row then set last_round to true
    play: take_turn
    steps:
      - expect: my hand = [plain_robot]

  foreman_weighs_a_blueprint_against_its_gap:
    about: Scrap Robot is worth 2 * 6 - 4, Giant Robot 2 * 9 - 12 and Twin Robot 2 * 3 - 4.
    seats: *normal
    given: aim_at [plain_robot] then move [twin_robot, giant_robot, scrap_robot] to blueprint_row
    play: take_blueprint
    steps:
      - expect: scrap_robot in my hand

  foreman_on_easy_takes_the_nearest_blueprint:
    seats: *easy
    given: clear_table then remove blueprint_row then move [plain_robot, twin_robot] to blueprint_row
    play: take_turn
    steps:
      - expect: my hand = [twin_robot]

  foreman_goal_is_the_nearest_then_the_strongest:
    seats: *normal
    given: aim_at [giant_robot, twin_robot, upgrade_robot]
    play: stop
    steps:
      - expect: [my_goal is upgrade_robot, my_gap = 4]
      - do: gain 1 high_head + 1 high_arms + 1 high_torso + 1 high_feet
      - expect: [my_goal is giant_robot, my_gap = 0]

  foreman_closes_the_most_gap_for_each_pawn:
    about: The Cobbler's second tier closes 4 grades for 2 pawns.
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_junkyard, test_factory, test_cobbler]
    play: take_turn
    steps:
      - expect: [my medium_feet = 1, my medium_arms = 1, my pawns = 1]

  foreman_otherwise_gains_the_most_for_each_pawn:
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_heap, test_junkyard]
    play: take_turn
    steps:
      - expect: my scrap = 5

  foreman_then_spends_the_fewest_pawns:
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_heap]
    play: take_turn
    steps:
      - expect: [my scrap = 1, my pawns = 2]

  foreman_on_easy_takes_the_oldest_useful_first_tier:
    about: With no cubes, the workshop would give it nothing.
    seats: *easy
    given: aim_at [plain_robot]
    play: take_turn
    steps:
      - expect: my_tiers = [first of tiers of test_junkyard]

  foreman_makes_a_trade:
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_market] then gain 1 scrap
    play: take_turn
    steps:
      - expect: my_cubes = [high_arms]

  foreman_falls_back_on_the_basic_action:
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_workshop]
    play: take_turn
    steps:
      - expect: [pawns of basic_action = 1, my scrap = 1, no my_tiers]

  foreman_prefers_the_basic_upgrade:
    seats: *normal
    given: aim_at [plain_robot] then remove spot_row then gain 1 low_arms
    play: take_turn
    steps:
      - expect: my_cubes = [medium_arms]

  foreman_prefers_a_helpful_upgrade_to_cubes_that_do_not_help:
    about: The Junkyard's scrap would leave its gap as it is, while medium arms close it by 1.
    seats: *normal
    given: &arms aim_at [plain_robot] then open_only [test_junkyard] then gain 1 low_arms
    play: take_turn
    steps:
      - expect: ["my_cubes = [medium_arms]", no my_tiers]

  foreman_on_easy_takes_cubes_that_do_not_help:
    seats: *easy
    given: *arms
    play: take_turn
    steps:
      - expect: my_cubes = [scrap, low_arms]

  foreman_counts_on_upgrading_scrap:
    about: Scrap becomes a low part that it lacks, arms first.
    seats: *normal
    given: &scrap aim_at [plain_robot] then open_only [test_junkyard] then gain 1 scrap
    play: take_turn
    steps:
      - expect: my_cubes = [low_arms]

  foreman_counts_on_scrap_only_if_it_can_be_upgraded:
    about: No upgrade would help, so it takes the Junkyard's 5 scrap for 3 pawns.
    seats: *normal
    options: { upgrade_scrap: false }
    given: *scrap
    play: take_turn
    steps:
      - expect: my scrap = 6

  foreman_gains_the_cube_that_closes_its_gap_most:
    seats: *normal
    given: aim_at [plain_robot] then gain 1 low_arms
    play: take 1 from medium_parts
    steps:
      - expect: my medium_feet = 1

  foreman_then_gains_its_poorest_part_by_name:
    seats: *normal
    given: aim_at [plain_robot] then gain 1 low_arms
    play: take 2 from low_parts
    steps:
      - expect: my_cubes = [low_head, low_arms, low_feet]

  foreman_upgrades_what_its_goal_lacks:
    seats: *normal
    given: aim_at [plain_robot] then gain 1 scrap + 1 low_head + 1 low_feet
    play: upgrade 1
    steps:
      - expect: my_cubes = [scrap, low_head, medium_feet]

  foreman_otherwise_upgrades_its_lowest_cube:
    seats: *normal
    given: aim_at [plain_robot] then gain 1 scrap + 1 low_head
    play: upgrade 1
    steps:
      - expect: my_cubes = [low_head, low_arms]

  foreman_swaps_only_while_that_closes_its_gap:
    seats: *normal
    given: aim_at [plain_robot] then gain 1 low_head + 1 high_head
    play: swap 3
    steps:
      - expect: my_cubes = [low_head, high_arms]

  foreman_uses_its_strongest_ability_for_each_pawn:
    seats: *normal
    given: |
      aim_at [plain_robot]
      move [upgrade_robot, scrap_robot] to my army
      set my pawns to 1
    play: take_turn
    steps:
      - expect: [used of scrap_robot, not used of upgrade_robot]

  foreman_counts_abilities_in_what_a_tier_gives:
    about: A second pawn allows the upgrade, which closes its gap.
    seats: *normal
    given: aim_at [plain_robot] then open_only [test_heap] then move [upgrade_robot, scrap_robot] to my army
    play: take_turn
    steps:
      - expect: [my pawns = 1, my scrap = 2, my low_arms = 1]

  foreman_on_easy_uses_no_abilities:
    seats: *easy
    given: aim_at [plain_robot] then move scrap_robot to my army
    play: take_turn
    steps:
      - expect: not used of scrap_robot

  foreman_builds_its_strongest_with_its_lowest_cubes:
    seats: *normal
    given: |
      aim_at [twin_robot, scrap_robot]
      gain 1 low_head + 1 high_head + 1 low_arms + 1 low_torso + 1 low_feet
    play: build_phase
    steps:
      - expect: ["my army = [scrap_robot]", "my_cubes = [high_head]"]

  foreman_builds_for_as_long_as_it_can:
    seats: *normal
    given: aim_at [twin_robot, scrap_robot] then gain 2 * cost of twin_robot
    play: build_phase
    steps:
      - expect: my army = [scrap_robot, twin_robot]

  foreman_saves_its_cubes_until_the_last_round:
    seats: *normal
    given: aim_at [plain_robot] then gain 4 scrap
    play: build_phase
    steps:
      - expect: [no my basic_robots, my scrap = 4]

  foreman_wastes_its_farthest_blueprint_in_the_last_round:
    about: It pays with scrap, and then with the cube that it has most of.
    seats: *normal
    given: |
      aim_at [plain_robot, giant_robot]
      gain 3 scrap + 1 low_head + 2 low_feet
      set last_round to true
    play: build_phase
    steps:
      - expect: ["my basic_robots = [giant_robot]", "my_cubes = [low_head, low_feet]"]

  foreman_on_easy_builds_face_down_in_any_round:
    seats: *easy
    given: aim_at [plain_robot] then gain 4 scrap
    play: build_phase
    steps:
      - expect: my basic_robots = [plain_robot]

  foreman_gets_no_bonus_on_normal:
    seats: *normal
    play: reset_phase
    steps:
      - expect: [my rounds_played = 1, no my_cubes]

  foreman_on_hard_gets_three_free_parts:
    seats: [automa:hard, human]
    given: aim_at [plain_robot]
    play: repeat 5 times, reset_phase
    steps:
      - expect: [my rounds_played = 5, "my_cubes = [low_head, low_arms, low_feet]"]

  foreman_companion_walks_through_a_turn:
    companion: automa
    steps:
      - offered: [foreman_turn, foreman_builds, foreman_new_round]
      - choose: foreman_turn
        sees: [fewer than 2 blueprints, The lowest free tier, Did it take a blueprint?]
      - choose: no
        sees: [The most gap closed for each pawn, Only a swap that closes its gap, Did it place on a spot?]
      - { choose: no, sees: It puts 1 pawn on the Basic Action }
      - { choose: yes, legal: foreman_turn }

  foreman_companion_stops_at_the_first_step_done:
    companion: automa
    steps:
      - { choose: [foreman_turn, yes], legal: foreman_turn }

  foreman_companion_on_easy_leaves_out_harder_criteria:
    companion: automa:easy
    steps:
      - { choose: foreman_turn, sees: fewer than 1 blueprint }
      - { choose: no, sees: The fewest pawns, never_sees: The most gap closed for each pawn }

  foreman_companion_builds:
    companion: automa
    steps:
      - { choose: foreman_builds, sees: [It builds face up, The cube that it has most of] }
      - { choose: yes, sees: [The largest gap, Did it build face down?] }
      - { choose: no, legal: foreman_builds }

  foreman_companion_counts_rounds_unasked:
    companion: automa
    steps:
      - { choose: foreman_new_round, legal: foreman_new_round, expect: my rounds_played = 1 }

  foreman_companion_on_hard_hands_out_the_bonus:
    companion: automa:hard
    given: set my rounds_played to 2
    steps:
      - { choose: foreman_new_round, sees: It takes 1 low part for free. }
      - { choose: [yes, foreman_new_round], legal: foreman_new_round, expect: my rounds_played = 4 }
