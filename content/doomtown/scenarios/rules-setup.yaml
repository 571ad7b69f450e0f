scenarios:
  outfits_and_legends_start_in_play:
    about: Each player has an outfit with its ghost rock, a Legend, and 52 cards with two jokers.
    decks: [lantern_watch, dust_devils]
    steps:
      - expect:
          - ghost_rock of players = [21, 20]
          - street of players = [watch_house, devils_roost]
          - legends of players = [the_first_lamplighter, the_grinning_stranger]
          - count of whole_deck = 54 and jokers_in(whole_deck) = 2
      - seat: 2
        expect: count of whole_deck = 54 and jokers_in(whole_deck) = 2

  listed_gangs_are_paid_for:
    about: Starting dudes are paid for and stand at home unbooted, and each player draws five.
    decks: [lantern_watch, dust_devils]
    play: begin_game
    steps:
      - choose: [listed_gang, listed_gang, "no"]
      - expect:
          - ghost_rock of players = [4, 4]
          - count of mine_at(watch_house) = 5 and count of opposing_at(devils_roost) = 4
          - no all_dudes where booted
          - count of my hand = 5 and count of hand of rival = 5
          - deck_count of players = [44, 45]

  a_gang_is_five_different_dudes_at_most:
    about: A unique dude starts once, in one version; a Non-Unique one may repeat; five is the limit.
    decks: [lantern_watch, dust_devils]
    play: begin_game
    steps:
      - choose: [own_gang, hire_dude odessa_pike#1]
      - illegal: [hire_dude odessa_pike#2, hire_dude odessa_pike_exp#1]
      - choose:
          - hire_dude green_deputy#1
          - hire_dude green_deputy#2
          - hire_dude green_deputy#3
          - hire_dude amos_quill#1
      - turn: 2
      - choose: [own_gang, "no"]
      - expect: [count of my gang = 5, my ghost_rock = 6, my deck_count = 44, no my in_view]

  a_gang_must_be_affordable_and_has_one_grifter:
    about: A second Grifter cannot start, nor a dude who costs too much. Another faction's dude can.
    decks: [lantern_watch, dust_devils]
    given: |
      move test_drifter to deck of rival
      as rival, lose 13 ghost_rock
    play: as rival, pick_starting_gang
    steps:
      - choose: [own_gang, hire_dude two_bit_tully#1]
      - legal: [hire_dude turncoat_hale#1, hire_dude mei_lan_shaw#1]
        illegal: [hire_dude test_drifter, hire_dude buried_bill#1]

  own_faction_starts_bars_other_factions:
    about: With the option, only drifters and the outfit's own dudes start.
    decks: [lantern_watch, dust_devils]
    options: { own_faction_starts: true }
    play: as rival, pick_starting_gang
    steps:
      - choose: own_gang
      - legal: [hire_dude sister_sagebrush#1, hire_dude buried_bill#1]
        illegal: hire_dude turncoat_hale#1

  gangs_are_picked_at_once:
    about: The second player picks without knowing the first one's gang.
    decks: [lantern_watch, dust_devils]
    play: begin_game
    steps:
      - choose: listed_gang
      - turn: 2
        seat: 2
        never_sees: [Odessa Pike, Amos Quill]
      - choose: listed_gang
      - seat: 2
        sees: [Odessa Pike, Amos Quill]

  a_grifter_acts_after_the_first_draw:
    about: Two-Bit Tully may draw two cards and discard two before the first day.
    decks: [lantern_watch, dust_devils]
    given: |
      test_clear_table
      move [faro_tent, pawn_shop, sawn_off, cold_feet, evil_eye, grit_storm, five_aces] to deck of rival
    play: begin_game
    steps:
      - choose: [listed_gang, listed_gang]
      - expect: count of hand of rival = 5
        choose: react two_bit_tully#1.1
      - expect: count of hand of rival = 7
        choose: [card faro_tent#1, card pawn_shop#1]
      - expect: [count of hand of rival = 5, "discard_pile of rival = [faro_tent, pawn_shop]"]

  hands_and_decks_are_hidden:
    about: A play hand is its owner's secret and a deck is everyone's. Boot Hill is public.
    decks: [lantern_watch, dust_devils]
    given: |
      set dealer to me
      test_hold [warning_shot, grit_storm]
      move pawn_shop to boot_hill of rival
    play: play_high_noon
    steps:
      - sees: [Warning Shot, Pawn Shop]
        never_sees: [Grit Storm, Copper Lode, Faro Tent]
      - seat: 2
        sees: Grit Storm
        never_sees: [Warning Shot, Copper Lode, Faro Tent]

  a_drawn_card_is_secret:
    about: Neither a draw nor a look through the deck for a gang tells the rival anything.
    decks: [lantern_watch, dust_devils]
    given: put warning_shot on my deck
    play: draw 1 then pick_starting_gang
    steps:
      - choose: own_gang
      - sees: [Warning Shot, Juniper Reyes]
      - seat: 2
        never_sees: [Warning Shot, Juniper Reyes]
