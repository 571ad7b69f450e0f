game: { name: Grids }

kinds:
  square:
    fields: { stone: player, height: number }
  token:
    fields: { size: number }

grids:
  board: { cells: square, columns: 4, rows: 3, shows: stone }

zones:
  stack: { holds: token, per: square }

cards:
  ant: { kind: token, name: Ant, size: 1 }

expressions:
  spot_at:
    takes: { x: number, y: number }
    is: first of board where column = x and row = y

scenarios:
  ids_start_at_the_bottom_left:
    steps:
      - expect:
          - count of board = 12
          - id of spot_at(1, 1) = "a1"
          - id of nth(board, 2) = "b1"
          - id of last of board = "d3"

  step_goes_each_way:
    play: |
      choose origin from board
      choose way from every direction
      set height of step(origin, way) to 1
    steps:
      - choose: origin b2
      - offered:
          [way up, way up_right, way right, way down_right, way down, way down_left, way left, way up_left]
      - choose: way down_right
      - expect:
          - height of spot_at(3, 1) = 1
          - id of step(spot_at(2, 2), up) = "b3"
          - id of step(spot_at(2, 2), up_right) = "c3"
          - id of step(spot_at(2, 2), right) = "c2"
          - id of step(spot_at(2, 2), down) = "b1"
          - id of step(spot_at(2, 2), down_left) = "a1"
          - id of step(spot_at(2, 2), left) = "a2"
          - id of step(spot_at(2, 2), up_left) = "a3"

  edges_do_not_wrap:
    steps:
      - expect:
          - no step(spot_at(4, 1), right)
          - no step(spot_at(1, 2), left)
          - no step(spot_at(1, 3), up)
          - no step(step(spot_at(1, 1), down), up)

  a_ray_starts_with_its_cell:
    steps:
      - expect:
          - count of ray(spot_at(1, 1), right) = 4
          - id of first of ray(spot_at(4, 3), down_left) = "d3"
          - id of last of ray(spot_at(4, 3), down_left) = "b1"
          - count of ray(spot_at(4, 3), up) = 1
          - no ray(spot_at(9, 9), up)

  neighbours_run_clockwise_from_up:
    steps:
      - expect:
          - count of neighbours(spot_at(2, 2)) = 8
          - id of first of neighbours(spot_at(2, 2)) = "b3"
          - id of last of neighbours(spot_at(2, 2)) = "a3"
          - count of neighbours(spot_at(4, 3)) = 3
          - id of first of neighbours(spot_at(4, 3)) = "d2"
          - no neighbours(spot_at(9, 9))

  distance_counts_diagonals_as_one:
    steps:
      - expect:
          - distance(spot_at(1, 1), spot_at(3, 3)) = 2
          - distance(spot_at(4, 2), spot_at(1, 1)) = 3
          - distance(spot_at(2, 2), spot_at(2, 2)) = 0

  longest_line_looks_both_ways:
    given: set stone of (board where column = row or row = 3) to me
    steps:
      - expect:
          - longest_line(spot_at(2, 2), stone is me) = 3
          - longest_line(spot_at(3, 3), stone is me) = 4
          - longest_line(spot_at(2, 1), stone is me) = 0
          - longest_line(spot_at(2, 1), no stone) = 3
      - do: set stone of spot_at(2, 3) to player_2
      - expect:
          - longest_line(spot_at(4, 3), stone is me) = 2
          - longest_line(spot_at(2, 3), stone is player_2) = 1

  a_filter_may_look_at_neighbours:
    given: set height of spot_at(1, 1) to 5
    steps:
      - expect: (count of board where any neighbours(it) where height = 5) = 3

  each_cell_may_have_a_zone:
    given: move ant to stack of spot_at(2, 3)
    steps:
      - expect: [count of stack of board = 1, id of first of (board where any stack) = "b3"]
