scenarios:
  the_companion_tracks_a_first_deployment_and_a_combat:
    companion: automa
    given: stack_actions [deploys] then stack_movements [gives_token]
    steps:
      - choose: [done, automato_turn]
        sees: It deploys its leftmost unit
      # It deploys, takes a card, has no Deploy product, has units out and aims.
      - choose: [yes, done, no, yes, answer up_left]
        sees: It has 2 movements
        expect: my needle is up_left
      - choose: [done, answer combat, done, answer 0]
        expect: [my token, my combat_cards = 0, my movements = 1]

  the_companion_pays_a_gold_card_for_a_dead_column:
    companion: automa
    given: stack_actions [builds_huts]
    steps:
      - choose: [done, automato_turn]
        sees: The one that opens the most new building spaces
      - choose: [no, no, no, no, done]
        expect: my gold_cards = 1

  the_companion_follows_the_era:
    companion: automa
    steps:
      - choose: [done, player_ends_era]
        expect: era = 2

  the_companion_reveals_a_mission_and_opens_the_next_era:
    companion: automa
    given: print_rows [objective_1] then stack_actions [blank_action]
    steps:
      - choose: [done, automato_turn]
        sees: Turn up its Era 1 mission
      - choose: [done, answer a_painting]
        sees: the leftmost that suits the objective
      - choose: [yes, answer 3]
        expect: era = 2

  the_companion_asks_nothing_about_a_face_down_mission:
    companion: automa
    given: set my mission_shown to 1 then set era to 2 then stack_actions [builds_huts]
    steps:
      - choose: [done, automato_turn, yes]
        offered: [done]
      - choose: done
        legal: automato_turn

  the_companion_spends_two_cards_in_defence:
    companion: automa
    given: set my combat_cards to 3
    steps:
      - choose: [done, automato_defends, done]
        expect: my combat_cards = 1
