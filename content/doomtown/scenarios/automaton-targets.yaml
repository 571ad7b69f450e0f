scenarios:
  automaton_tie_break:
    about: Highest value, then the alphabet without punctuation.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_quoted, auto_xan] at my home
      set value of auto_xan to 6
    play: line_up [auto_ada, auto_ben, auto_quoted, auto_xan] by tie_break
    steps:
      - expect: my in_view = [auto_xan, auto_ada, auto_ben, auto_quoted]

  automaton_counts_influence_as_at_sundown:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_day_owl, auto_eve] at my home
      set influence of auto_eve to 1
    play: line_up [auto_day_owl, auto_eve] by opposing_mark
    steps:
      - expect: my in_view = [auto_eve, auto_day_owl]

  automaton_copies_of_a_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_twin_1, auto_twin_2, auto_twin_3] at my home
      set booted of [auto_twin_1, auto_twin_3] to true
      equip [auto_gun] to auto_twin_3
    play: line_up [auto_twin_1, auto_twin_2, auto_twin_3] by tie_break
    steps:
      - expect: my in_view = [auto_twin_3, auto_twin_2, auto_twin_1]

  automaton_copies_of_a_deed_nearest_home_then_leftmost:
    about: From the left, the street holds tents 4 and 3, the home, and tents 1 and 2.
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_tent_1, auto_tent_2]
      set owner of [auto_tent_3, auto_tent_4] to me
      put [auto_tent_3, auto_tent_4] on my street
    play: set mark to best([auto_tent_1, auto_tent_2, auto_tent_3, auto_tent_4], tie_break)
    steps:
      - expect: mark is auto_tent_3

  automaton_copies_of_a_deed_without_dudes:
    seats: [automa, human]
    given: |
      blank_table
      add_to_street [auto_tent_1, auto_tent_2]
      set owner of [auto_tent_3, auto_tent_4] to me
      put [auto_tent_3, auto_tent_4] on my street
      post_mine [auto_ada] at auto_tent_1
      post_mine [auto_ben] at auto_tent_3
    play: set mark to best([auto_tent_1, auto_tent_2, auto_tent_3, auto_tent_4], tie_break)
    steps:
      - expect: mark is auto_tent_4

  automaton_copies_of_goods_on_the_fullest_host:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_xan, auto_yul] at town_square
      equip [auto_rope_1] to auto_xan
      equip [auto_rope_2, auto_gun] to auto_yul
    play: |
      choose card from [auto_rope_1, auto_rope_2] as attachment
      set mark to card
    steps:
      - expect: mark is auto_rope_2

  automaton_copies_of_goods_by_their_hosts:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_xan, auto_yul] at town_square
      equip [auto_rope_1] to auto_xan
      equip [auto_rope_2] to auto_yul
      set influence of auto_yul to 1
    play: |
      choose card from [auto_rope_1, auto_rope_2] as attachment
      set mark to card
    steps:
      - expect: mark is auto_rope_2

  automaton_opposing_attachments:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada] at town_square
      equip [auto_gun, auto_knife, auto_hex, auto_ray] to auto_ada
      set cost of auto_gun to 2
    play: line_up [auto_gun, auto_hex, auto_knife, auto_ray] by opposing_attachment
    steps:
      - expect: my in_view = [auto_ray, auto_hex, auto_knife, auto_gun]

  automaton_opposing_attachments_shrewdly:
    seats: [automa, human]
    options: { shrewd_targets: true }
    given: |
      blank_table
      post_theirs [auto_ada] at town_square
      equip [auto_gun, auto_knife, auto_hex, auto_ray] to auto_ada
      set cost of auto_knife to 2
    play: line_up [auto_gun, auto_hex, auto_knife, auto_ray] by opposing_attachment
    steps:
      - expect: my in_view = [auto_ray, auto_hex, auto_knife, auto_gun]

  automaton_own_attachments:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada] at my home
      equip [auto_gun, auto_knife, auto_hex, auto_ray] to auto_ada
      equip [auto_dog] to auto_ada
      set cost of auto_dog to 2
      set value of auto_ray to 9
      set value of auto_hex to 8
    play: line_up [auto_dog, auto_gun, auto_hex, auto_knife, auto_ray] by own_attachment
    steps:
      - expect: my in_view = [auto_gun, auto_knife, auto_hex, auto_ray, auto_dog]

  automaton_own_bonus_makes_a_new_stud_then_takes_most_bullets:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal] at my home
      set stud of auto_ada to true
      set bullets of auto_ada to 3
      set bullets of auto_cal to 1
    play: |
      choose card from my gang as bonus
      make_stud card then add_bullets 1 to card
      set mark to card
    steps:
      - expect: mark is auto_cal

  automaton_opposing_bonus_takes_most_bullets:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal] at town_square
      set stud of auto_ada to true
      set bullets of auto_ada to 3
      set bullets of auto_cal to 1
    play: |
      choose card from opposing_dudes as bonus
      make_stud card then add_bullets 1 to card
      set mark to card
    steps:
      - expect: mark is auto_ada

  automaton_opposing_bonus_then_makes_a_new_stud:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben] at town_square
      set stud of auto_ada to true
    play: |
      choose card from opposing_dudes as bonus
      make_stud card then add_bullets 1 to card
      set mark to card
    steps:
      - expect: mark is auto_ben

  automaton_opposing_bonus_shrewdly:
    seats: [automa, human]
    options: { shrewd_targets: true }
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal] at town_square
      set stud of auto_ada to true
      set bullets of auto_ada to 3
      set bullets of auto_cal to 1
    play: |
      choose card from opposing_dudes as bonus
      make_stud card then add_bullets 1 to card
      set mark to card
    steps:
      - expect: mark is auto_ben

  automaton_bounties:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal] at town_square
      set bounty of auto_ada to 1
      set influence of auto_ada to 3
      set influence of auto_cal to 1
    play: line_up [auto_ada, auto_ben, auto_cal] by opposing_bounty
    steps:
      - expect: my in_view = [auto_cal, auto_ben, auto_ada]

  automaton_opposing_dude_leaving:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve] at town_square
      set control of auto_eve to 1
      set influence of auto_dot to 2
      set stud of auto_cal to true
      set cost of auto_ada to 2
      set cost of auto_ben to 1
      equip [auto_gun] to auto_ben
      set cost of auto_gun to 2
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve] by opposing_dude_leaving
    steps:
      - expect: my in_view = [auto_eve, auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_own_dude_leaving:
    about: Dot is a stud only until the shootout ends.
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at my home
      set influence of auto_ada to 1
      set stud of auto_ben to true
      equip [auto_gun] to auto_cal
      set cost of auto_gun to 2
      set cost of auto_dot to 1
      set stud of auto_dot to true until end_of_shootout
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot] by own_dude_leaving
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_goods_go_to_a_dude_without_that_type:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_huckster] at my home
      equip [auto_knife] to auto_huckster
      equip [auto_rope_1] to auto_ada
      add_mine [auto_gun] to my hand
    play: play_from_hand auto_gun
    steps:
      - expect: holder of auto_gun is auto_ada

  automaton_goods_then_go_where_they_are_favoured:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_huckster] at my home
      set stud of auto_ada to true
      add_mine [auto_gun] to my hand
    play: play_from_hand auto_gun
    steps:
      - expect: holder of auto_gun is auto_huckster

  automaton_goods_then_raise_stud_bullets:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      set stud of auto_ben to true
      add_mine [auto_gun] to my hand
    play: play_from_hand auto_gun
    steps:
      - expect: holder of auto_gun is auto_ben

  automaton_goods_then_give_a_first_influence:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      set influence of auto_ada to 1
      add_mine [auto_hat] to my hand
    play: play_from_hand auto_hat
    steps:
      - expect: holder of auto_hat is auto_ben

  automaton_opposing_mark:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve] at town_square
      set control of auto_eve to 1
      set influence of auto_dot to 2
      equip [auto_gun] to auto_cal
      set cost of auto_ben to 4
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve] by opposing_mark
    steps:
      - expect: my in_view = [auto_eve, auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_opposing_penalty_first_stops_an_ability:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_banker] at town_square
      set stud of auto_ada to true
    play: |
      choose card from opposing_dudes as penalty
      silence card
    steps:
      - expect: silenced of auto_banker

  automaton_opposing_penalty:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_ada, auto_ben, auto_cal, auto_dot] at town_square
      set stud of auto_dot to true
      set influence of auto_cal to 1
      set bullets of auto_ben to 3
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot] by opposing_penalty
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_own_penalty:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at my home
      set bullets of auto_dot to 3
      set influence of auto_cal to 1
      set stud of auto_ben to true
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot] by own_penalty
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_own_penalty_last_stops_an_ability:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_banker] at my home
    play: |
      choose card from my gang as penalty
      silence card
    steps:
      - expect: silenced of auto_banker

  automaton_own_penalty_shrewdly:
    seats: [automa, human]
    options: { shrewd_targets: true }
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot] at my home
      set bullets of auto_ada to 3
      set influence of auto_ben to 1
      set stud of auto_cal to true
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot] by own_penalty
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_ben, auto_ada]

  automaton_passes_over_a_target_that_would_not_change:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [auto_xan, auto_yul] at town_square
      set stud of auto_xan to true
      set booted of auto_xan to true
    play: |
      choose card from opposing_dudes as penalty
      boot card
    steps:
      - expect: booted of auto_yul

  automaton_posses:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben, auto_cal, auto_dot, auto_trickster, auto_latecomer] at town_square
      post_mine [auto_eve] at my home
      set battleground to town_square
      set stud of [auto_dot, auto_eve, auto_latecomer] to true
      set bullets of auto_cal to 2
      set influence of [auto_ada, auto_trickster] to 1
    play: line_up [auto_ada, auto_ben, auto_cal, auto_dot, auto_eve, auto_latecomer, auto_trickster] by posse_member
    steps:
      - expect: my in_view = [auto_dot, auto_cal, auto_trickster, auto_ben, auto_ada, auto_eve, auto_latecomer]

  automaton_pulls_go_to_a_special_effect:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      set skill of auto_ada to 3
      set pull_bonus of auto_ben to true
    play: |
      choose card from my gang as pull
      set mark to card
    steps:
      - expect: mark is auto_ben

  automaton_pulls_then_go_to_the_highest_skill:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_ada, auto_ben] at my home
      set skill of auto_ben to 1
      set value of auto_ada to 9
    play: |
      choose card from my gang as pull
      set mark to card
    steps:
      - expect: mark is auto_ben

  automaton_kung_fu_pulls_go_to_the_highest_value:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [auto_monk, auto_master] at my home
      add_mine [auto_kick] to my hand
      add_mine [auto_club] to my deck
    play: play_from_hand auto_kick
    steps:
      - expect: bullets of auto_master = 1
