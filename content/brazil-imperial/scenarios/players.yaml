scenarios:
  a_building_produces_at_once_and_the_marker_moves_on:
    given: bare_table then set terrain of c3 to forest then gain 1 coffee
    play: take_turn then take_turn
    steps:
      - choose: [build, construct sawmill]
      - expect: [building of c3 is sawmill, goods of c3 = 2, my wood = 2, my coffee = 0]
        illegal: build

  goods_go_with_a_seized_building_and_return_with_it:
    given: |
      bare_table then field [4] at c3
      as player_2, erect hut at d3 then produce d3
    play: advance my army to d3 then harbour then advance my army to c3
    steps:
      - expect: [controller of d3 is me, my wood = 2, wood of player_2 = 0]
      - choose: [harbour, cargo cane]
      - expect: [controller of d3 is player_2, my wood = 0, wood of player_2 = 2]

  the_defender_wins_a_tie:
    given: |
      bare_table then field [2] at c3
      as player_2, field [2] at d3
    play: advance my army to d3
    steps:
      - expect: [no my army, occupier of d3 is player_2]
