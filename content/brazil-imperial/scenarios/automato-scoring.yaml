scenarios:
  gold_cards_and_palaces_score_unconditionally:
    about: Its capital is worth 3, the six palaces 6 and the Gold cards 5.
    seats: &bot [automa, human]
    given: |
      bare_table
      move [gold_of_3, gold_of_2, plain_gold_a, plain_gold_b, plain_gold_c] to my gold_hand
    play: end_game
    steps:
      - expect: [my gold_points = 5, count of my palaces = 6, my open_points = 9, my mission_points = 0]
        winners: [1]

  palaces_3_and_4_add_points_and_defence:
    about: A Foundry and a Plantation have defence 2. Palace II pays it nothing.
    seats: *bot
    given: bare_table then erect foundry at c3 then erect plantation at a3 then erect hut at c4
    play: act_on [any_renovation]
    steps:
      - expect:
          [walls_of(c3) = 4, walls_of(a3) = 4, walls_of(c4) = 1, total worth of my palaces = 8, my gold = 0]

  a_seized_foundry_adds_to_nobodys_palace:
    seats: *bot
    given: |
      bare_table then erect foundry at c4
      as player_2, erect foundry at c3 then erect foundry at d3 then field [1] at c4
      field [1] at c3 then lay_garrison 2 at d3
    play: stop
    steps:
      - expect: total worth of my palaces = 6

  its_score_does_not_give_its_gold_cards_away:
    about: It has 9 points in view, and 3 face down.
    seats: *bot
    given: bare_table then put gold_of_3 on gold_deck
    play: act_on [any_renovation] then as player_2, take_turn
    steps:
      - { seat: 2, sees: points in view 9, never_sees: [score 12, Gold of 3] }

  its_score_adds_everything_up:
    about: >
      Capital 3, city 4, a beaten Dragoon 3, a painting 1, fabric 3, a tile 2, and palaces 6 with 1 each for the
      painting and the city. Every Gold card's points are fixed.
    seats: *bot
    given: |
      bare_table then erect test_city at c3 then field [4] at b3 then withdraw my army
      move scene_1 to my gallery then give_product fabric then move test_find to my finds
    play: end_game
    steps:
      - expect: my open_points = 24
