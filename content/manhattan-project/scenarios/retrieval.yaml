scenarios:
  retrieval_and_contractors:
    about: Your contractors leave from home, the main board and your buildings, but not from a rival's.
    given: |
      move test_mine to my buildings
      move test_factory to buildings of player_2
      send_one my supply to small_grant
      move first of agency of laborer to my supply
      send_one agency of laborer to small_mine
      send_one agency of laborer to test_mine
      send_one agency of laborer to test_factory
    play: take_turn then take_turn
    steps:
      - choose: retrieve
      - expect:
          - count of agency of jobs = 11
          - count of my supply = 4
          - no staff of main_board
          - no staff of test_mine
          - count of staff of test_factory = 1
      - choose: use_space small_mine
      - expect: count of staff of test_factory = 1

  a_host_dismisses_contract_spies:
    about: A contractor on your building leaves when you retrieve, whoever sent it.
    given: |
      move test_factory to my buildings
      send_one my supply to small_grant
      as player_2, send_one agency of laborer to test_factory
    play: take_turn
    steps:
      - choose: retrieve
      - expect:
          - no staff of test_factory
          - count of agency of jobs = 12

  all_contractors_leave_the_board:
    about: Retrieving clears a rival's contractors from the main board, but not their permanent workers.
    given: |
      send_one my supply to small_grant
      send_one agency of laborer to small_mine
      as player_2, send_one agency of laborer to shared_mine then send_one my supply to transport
    play: take_turn
    steps:
      - choose: retrieve
      - expect:
          - no staff of small_mine
          - no staff of shared_mine
          - count of staff of transport = 1

  own_contractors_only:
    about: With the option, a rival's contractors stay on the main board.
    options: { own_contractors_only: true }
    given: |
      send_one my supply to small_grant
      send_one agency of laborer to small_mine
      as player_2, send_one agency of laborer to shared_mine then send_one my supply to transport
    play: take_turn
    steps:
      - choose: retrieve
      - expect:
          - no staff of small_mine
          - count of staff of shared_mine = 1

  permanent_spies_answer_to_their_owner:
    about: Your spy comes home from a rival's building. Their spy stays on yours and keeps it shut.
    given: |
      move test_mine to my buildings
      move test_factory to buildings of player_2
      send_one my supply to test_factory
      as player_2, send_one my supply to test_mine
    play: take_turn then take_turn
    steps:
      - choose: retrieve
      - expect:
          - no staff of test_factory
          - count of my supply = 4
          - count of staff of test_mine = 1
      - illegal: staff_building

  part_of_a_crew_keeps_a_building_shut:
    about: When half of a mixed crew leaves, the building is still occupied.
    given: |
      move test_hangar to my buildings
      send_one my supply to small_mine
      as player_2, send_one my supply to test_hangar then send_one agency of laborer to test_hangar
    play: take_turn then take_turn
    steps:
      - choose: retrieve
      - expect: count of staff of test_hangar = 1
      - illegal: staff_building

  contractors_out_do_not_allow_retrieval:
    about: With all your permanent workers at home, you must place.
    given: send_one agency of laborer to small_mine
    play: take_turn
    steps:
      - illegal: retrieve

  refill_to_four:
    about: Contractors leave first, then new laborers bring you up to four workers.
    given: |
      dismiss first of my supply
      send_one my supply to small_mine
      move first of agency of engineer to my supply
      move first of agency of scientist to my supply
    play: take_turn
    steps:
      - choose: retrieve
      - expect:
          - count of my supply = 4
          - no my supply where job is not laborer or terms is contract
          - count of agency of jobs = 12

  specialists_count_towards_four:
    about: Nobody is added if you already have four workers of any job.
    given: |
      dismiss first of my supply
      send_one my supply to small_mine
      enlist engineer
    play: take_turn
    steps:
      - choose: retrieve
      - expect:
          - count of my supply = 4
          - (count of my supply where job is laborer) = 3

  no_workers_at_all:
    about: A player who has lost every worker retrieves, and gets four.
    given: dismiss my supply
    play: take_turn
    steps:
      - offered: [retrieve]
      - choose: retrieve
      - expect: count of my supply = 4

  retrieving_ends_the_turn:
    about: You cannot place in the turn that you retrieve.
    given: |
      move test_mine to my buildings
      send_one my supply to small_mine
    play: take_turn then as player_2, take_turn
    steps:
      - choose: retrieve
      - turn: 2
