scenarios:
  automaton_claims_control_for_a_dude_with_none:
    seats: [automa, human]
    given: |
      blank_table
      take_outfit card_24012
      post_mine [ann, bob] at town_square
      award_control ann
    play: steps_two_to_four spades for noon with false then play_nightfall
    steps:
      - expect: control of bob = 1

  automaton_takes_the_penalty_before_the_bonus:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24105]
      post_mine [ann] at my home
      post_theirs [xia] at town_square
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: [influence of xia = 0, influence of ann = 2]

  automaton_takes_the_bonus_when_alone:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24105]
      post_mine [ann] at my home
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: influence of ann = 3

  automaton_raises_an_opposing_bounty:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24113]
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_bounty ann
      add_bounty xia
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: [bounty of xia = 2, bounty of ann = 1]

  automaton_uses_no_penalty_on_its_own_dudes_alone:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24121]
      post_mine [cy] at my home
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: [not booted of cy, my ghost_rock = 11]

  automaton_declines_an_optional_penalty_on_its_own:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [card_24036, ann] at town_square
      equip [pony] to card_24036
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: [booted of pony, no (my gang where booted)]

  automaton_does_not_react_against_its_own_dude:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24142]
      post_mine [ann] at town_square
    play: walk ann to card_24142
    steps:
      - expect: not booted of ann

  automaton_reacts_against_a_visitor:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24142]
      post_theirs [xia] at town_square
    play: as rival, walk xia to card_24142
    steps:
      - expect: booted of xia

  automaton_turns_rowdy_the_deed_that_it_would_gain:
    seats: [automa, human]
    given: |
      blank_table
      as rival, test_put [shop, hall]
      post_mine [card_24079] at shop
      post_theirs [xia] at shop
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: controller of shop is me

  automaton_pays_as_much_as_it_can:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      equip [card_24164] to ann
      fight_at town_square
    play: open_window shootout then steps_two_to_four spades for shootout with false
    steps:
      - expect: my ghost_rock = 7

  automaton_empties_a_purse_before_its_stash:
    seats: [automa, human]
    given: |
      blank_table
      test_put [card_24129]
      set stash of card_24129 to 2
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [bribe] to my hand
      fight_at town_square
    play: open_window shootout then play_from_hand bribe
    steps:
      - expect: [stash of card_24129 = 0, my ghost_rock = 9]

  automaton_pays_for_both_effects:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [ann] at town_square
      post_theirs [xia] at town_square
      add_mine [card_24221] to my hand
      set suit of card_24221 to clubs
      fight_at town_square
    play: open_window shootout then steps_two_to_four spades for shootout with false
    steps:
      - expect: [bullets of xia = 1, not stud of xia]

  automaton_does_not_raise_its_rank_at_lowball:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [ann] at town_square
      equip [card_24162] to ann
      show_hands legal with cheatin
    play: open_window cheatin_resolution then steps_two_to_four spades for cheatin_resolution with false
    steps:
      - expect: my hand_rank = 1

  automaton_does_not_arrest_its_own_dude:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [card_24073, ann] at my home
      add_bounty ann
    play: steps_two_to_four spades for noon with false
    steps:
      - expect: [is_in_play(ann), not booted of card_24073]

  automaton_boots_rather_than_discards:
    seats: [automa, human]
    given: |
      blank_table
      post_mine [ann, bob] at town_square
      post_theirs [xia] at town_square
      equip [card_24170] to xia
      fight_at town_square
      show_hands cheatin with legal
    play: as rival, use first of abilities of card_24170
    steps:
      - expect: [booted of ann, booted of bob]

  automaton_spares_no_opposing_dude_from_booting:
    seats: [automa, human]
    given: |
      blank_table
      post_theirs [yan] at home of rival
      add_mine [card_24243] to my hand
      set battleground to town_square
    play: as rival, enlist yan
    steps:
      - expect: [booted of yan, "my hand = [card_24243]"]

  automaton_unboots_no_opposing_dude:
    seats: [human, automa]
    given: |
      blank_table
      post_mine [ann, bob] at my home
      boot bob
      add_mine [card_24255] to my hand
    play: play_from_hand card_24255
    steps:
      - expect: [booted of ann, booted of bob]

  automaton_finds_its_best_hand_among_many_cards_under_costly_traits:
    seats: [automa, human]
    given: |
      blank_table
      test_put [shop, card_24110]
      post_mine [card_24020, ann, bob, cy] at shop
      post_theirs [xia, yan] at shop
      post_theirs [zed] at card_24110
      fight_at shop
      set my shooter to ann
      set bullets of ann to 9
      set stud of ann to true
      test_stack [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3]
    play: make_hand
    steps:
      - expect: [shootout_rank(my drawn) = 5, lowest value of my drawn = 9]
