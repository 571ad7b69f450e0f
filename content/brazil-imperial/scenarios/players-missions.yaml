scenarios:
  a_mission_gives_a_palace_and_opens_the_next_era:
    given: |
      bare_table then move test_mission to my missions then erect hut at c3 then give_product fabric
      field [1, 2] at b3 then withdraw my army
    play: repeat 4 times, take_turn
    steps:
      - choose: [harbour, cargo wood, build_palace palace_5#1]
      - expect: [era = 2, test_mission in my completed_missions, count of my palaces = 2]
      - choose: [deploy, no, harbour, cargo wood]
      - expect: my gold = 1

  a_mission_met_when_its_era_opens_is_declared_before_the_action:
    given: |
      bare_table then move second_mission to my missions then erect manor at c3 then field [1] at b3
      set era to 2
    play: take_turn
    steps:
      - choose: build_palace palace_5#1
      - { expect: era = 3, legal: harbour }

  a_late_mission_opens_no_era:
    given: |
      bare_table then move test_mission to my missions then erect hut at c3 then give_product fabric
      field [1, 2] at b3 then set era to 2
    play: review_missions
    steps:
      - choose: build_palace palace_5#1
      - expect: era = 2

  era_3_objectives_score_with_era_2_unfinished:
    given: bare_table then move [second_mission, last_mission] to my missions then erect hut at c3 then set era to 3
    play: review_missions
    steps:
      - expect: my mission_points = 4

  an_era_3_mission_ends_the_game_with_the_round:
    given: |
      bare_table then move last_mission to my missions then erect hut at c3 then erect manor at c4
      field [1] at b3 then withdraw my army then set era to 3 then set my era_seen to 3 then set starter to me
    play: play_rounds
    steps:
      - choose: [harbour, cargo wood, build_palace palace_5#1]
      - { turn: 2, choose: [harbour, cargo wood] }
      - winners: [1]

  the_round_limit_ends_a_game_and_a_tie_is_shared:
    options: { round_limit: 1 }
    given: bare_table then set starter to me
    play: play_rounds
    steps:
      - choose: [harbour, cargo wood, harbour, cargo wood]
      - winners: [1, 2]

  a_players_gold_card_scores_only_if_its_condition_is_met:
    given: |
      bare_table then move [gold_of_3, gold_of_2] to my gold_hand then erect test_city at c3
      set number of gold_of_3 to 1
    play: end_game
    steps:
      - { expect: my gold_points = 3, winners: [1] }

  each_era_that_has_passed_gives_an_arch_bonus:
    seats: [human, human]
    given: bare_table then set my marker to harbour then set my era_seen to 1 then set era to 3
    play: take_turn
    steps:
      - expect: [bonus of arch_for(harbour) = 2, my era_seen = 3]
