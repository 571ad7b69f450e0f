scenarios:
  testing_a_uranium_bomb:
    about: The bomb's points give way to those of the best test card, and nothing is proven.
    given: move [uranium_bomb, bomb_of_40] to my stockpile
    play: take_turn
    steps:
      - choose: test_bomb bomb_of_40
      - expect:
          - my victory_points = 12 + 14
          - bomb_of_40 in bomb_discards
      - choose: test_bomb uranium_bomb
      - expect:
          - my victory_points = 14 + 12
          - not my proven

  the_plutonium_proof:
    about: Your first plutonium test raises your other plutonium bombs, installed or not, and nobody else's.
    given: move [small_plutonium_bomb, large_plutonium_bomb, uranium_bomb] to my stockpile
    play: take_turn
    steps:
      - choose: install_bomb large_plutonium_bomb
      - expect: my victory_points = 4 + 8 + 12 + 5
      - choose: test_bomb small_plutonium_bomb
      - expect:
          - my victory_points = 10 + 15 + 12 + 5
          - not proven of player_2

  later_bombs_gain_from_the_proof:
    about: A bomb built after the test is worth its larger value.
    given: |
      move small_plutonium_bomb to my stockpile
      move large_plutonium_bomb to my designs
      gain 4 plutonium
    play: take_turn
    steps:
      - choose: [test_bomb small_plutonium_bomb, use_space assembly_lab]
      - expect: my victory_points = 10 + 15

  no_test_cards_left:
    about: The test scores nothing but is still a proof.
    given: |
      remove plutonium_tests
      move [small_plutonium_bomb, large_plutonium_bomb] to my stockpile
    play: take_turn
    steps:
      - choose: test_bomb small_plutonium_bomb
      - expect: my victory_points = 15

  each_installation_takes_a_bomber:
    about: Any number may be installed, but each bomb only once.
    given: |
      move [uranium_bomb, small_plutonium_bomb, large_plutonium_bomb] to my stockpile
      gain 1 bomber
    play: take_turn
    steps:
      - choose: install_bomb uranium_bomb
      - illegal: install_bomb uranium_bomb
      - choose: install_bomb small_plutonium_bomb
      - illegal: install_bomb large_plutonium_bomb
      - expect: my victory_points = 12 + 4 + 8 + 10

  bombs_on_a_retrieval_turn:
    about: Bombs need no worker, so they can come before or after retrieving.
    given: |
      move [uranium_bomb, small_plutonium_bomb] to my stockpile
      send_one my supply to small_mine
    play: take_turn
    steps:
      - choose: [install_bomb uranium_bomb, retrieve]
      - offered: [test_bomb small_plutonium_bomb, no]

  a_test_is_not_a_turn:
    about: You must still place a worker.
    given: move uranium_bomb to my stockpile
    play: take_turn
    steps:
      - choose: test_bomb uranium_bomb
      - legal: use_space small_mine
      - illegal: [no, retrieve]

  install_and_win:
    about: Three players need 55 points, and the game ends at once.
    players: 3
    given: move bomb_of_50 to my stockpile
    play: take_turns_from player_1
    steps:
      - choose: install_bomb bomb_of_50
      - winners: [1]

  two_players_go_on:
    about: Two need 60. The installed bomb is past testing, and its bomber is out of every invasion.
    given: |
      move bomb_of_50 to my stockpile
      move test_mine to buildings of player_2
      as player_2, lose 1 fighter
    play: take_turns_from player_1
    steps:
      - choose: install_bomb bomb_of_50
      - expect:
          - my victory_points = 55
          - target_score = 60
      - illegal: test_bomb bomb_of_50
      - choose: use_space invasion
      - offered: [shoot_bomber player_2]
      - choose: shoot_bomber player_2
      - do: move staff of invasion to my supply then gain 1 fighter then as player_2, gain 1 fighter
      - choose: use_space invasion
      - offered: [shoot_fighter player_1]

  four_players_need_50:
    about: A build can win.
    players: 4
    given: |
      move bomb_of_50 to my designs
      gain 1 enriched_uranium
    play: take_turns_from player_1
    steps:
      - expect: target_score = 50
      - choose: use_space assembly_lab
      - winners: [1]

  five_players_need_45:
    about: A test can win, and passing the target counts.
    players: 5
    given: move [bomb_of_40, small_plutonium_bomb] to my stockpile
    play: take_turns_from player_1
    steps:
      - expect: target_score = 45
      - choose: test_bomb small_plutonium_bomb
      - winners: [1]

  no_win_in_the_middle_of_a_test:
    about: The bomb is gone before its test card counts.
    given: move bomb_of_50 to my stockpile
    play: take_turns_from player_1
    steps:
      - choose: test_bomb bomb_of_50
      - expect: my victory_points = 14
      - turn: 1
