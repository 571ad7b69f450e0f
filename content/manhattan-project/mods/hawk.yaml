mod:
  name: Hawk
  for: manhattan-project
  description: >
    On normal and hard, the Director attacks whether or not it is behind, and bombs the building with the
    most workers on it.

priorities:
  rival_to_attack:
    by:
      edit:
        - drop: only victory_points > my victory_points
  building_to_bomb:
    by:
      edit:
        - insert: { rule: highest count of staff, words: The most workers on it }
          before: 1

scenarios:
  director_spares_a_rival_who_is_not_ahead: { remove: true }

  hawk_strikes_first_and_where_the_workers_are:
    about: Without the mod it would leave a rival with no points alone, and would rather bomb the reactor.
    seats: [automa, human]
    given: |
      settle_in
      gain 1 bomber
      move [test_reactor, test_mine] to buildings of player_2
      as player_2, send_one my supply to test_mine
    play: take_turn
    steps:
      - expect: ["buildings of player_2 = [test_reactor]", count of supply of player_2 = 3]
