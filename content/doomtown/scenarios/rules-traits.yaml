fixtures:
  test_crown: { kind: goods, name: Test Crown, control: 1 }
  test_sentry:
    kind: dude
    name: Test Sentry
    abilities:
      - { timing: always, trigger: after win_lowball, effect: add_influence 1 to dude of this }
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
    play: play_gamblin then play_upkeep
    steps:
      - expect: influence of test_sentry = 0
