fixtures:
  test_crown: { kind: goods, name: Test Crown, control: 1 }
  test_sentry:
    kind: dude
    name: Test Sentry
    abilities:
      - { timing: always, trigger: after win_lowball, effect: add_influence 1 to this_dude }

scenarios:
  control_on_goods_counts:
    decks: [lantern_watch, dust_devils]
    given: test_clear_table then test_put [amos_quill] then test_put [test_crown] at amos_quill
    play: play_high_noon
    steps:
      - expect: my control = 1

  a_triggered_trait_lasts_for_its_phase:
    decks: [lantern_watch, dust_devils]
    given: test_clear_table then test_put [test_sentry]
    play: begin_phase gamblin then win_lowball
    steps:
      - expect: influence of test_sentry = 1
      - { do: begin_phase production_and_upkeep, expect: influence of test_sentry = 0 }

  a_deed_plays_goods_from_the_discard_pile:
    decks: [dust_devils, lantern_watch]
    given: |
      test_clear_table then test_put [pawn_shop, cinder_malone]
      move sawn_off to my discard_pile
    play: use last of abilities of pawn_shop
    steps:
      - expect: [holder of sawn_off is cinder_malone, booted of pawn_shop]

  a_toll_is_paid_or_the_dude_goes_home:
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table then test_put [coach_depot]
      test_put [amos_quill, sister_sagebrush] at coach_depot
      increase influence of amos_quill by 2
    play: use first of abilities of coach_depot
    steps:
      - { turn: 2, choose: send_home }
      - expect: [booted of sister_sagebrush, location of sister_sagebrush is home of player_2]

  a_deed_boots_everyone_there:
    decks: [lantern_watch, dust_devils]
    given: test_clear_table then test_put [boarding_house] then test_put [amos_quill, parson_thorne] at boarding_house
    play: use first of abilities of boarding_house
    steps:
      - choose: for
      - expect: [booted of amos_quill, booted of parson_thorne]
