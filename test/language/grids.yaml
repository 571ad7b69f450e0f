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

scenarios:
  ids_start_at_the_bottom_left:
    steps:
      - expect:
          - count of board = 12
          - id of (first of board where column = 1 and row = 1) = "a1"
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
          - height of c1 = 1
          - step(b2, up) is b3
          - step(b2, up_right) is c3
          - step(b2, right) is c2
          - step(b2, down) is b1
          - step(b2, down_left) is a1
          - step(b2, left) is a2
          - step(b2, up_left) is a3

  edges_do_not_wrap:
    steps:
      - expect:
          - no step(d1, right)
          - no step(a2, left)
          - no step(a3, up)
          - no step(step(a1, down), up)

  a_ray_starts_with_its_cell:
    steps:
      - expect:
          - count of ray(a1, right) = 4
          - first of ray(d3, down_left) is d3
          - last of ray(d3, down_left) is b1
          - count of ray(d3, up) = 1
          - no ray(step(d3, up), up)

  neighbours_run_clockwise_from_up:
    steps:
      - expect:
          - count of neighbours(b2) = 8
          - first of neighbours(b2) is b3
          - last of neighbours(b2) is a3
          - count of neighbours(d3) = 3
          - first of neighbours(d3) is d2
          - no neighbours(step(d3, up))

  distance_counts_diagonals_as_one:
    steps:
      - expect:
          - distance(a1, c3) = 2
          - distance(d2, a1) = 3
          - distance(b2, b2) = 0

  longest_line_looks_both_ways:
    given: set stone of (board where column = row or row = 3) to me
    steps:
      - expect:
          - longest_line(b2, stone is me) = 3
          - longest_line(c3, stone is me) = 4
          - longest_line(b1, stone is me) = 0
          - longest_line(b1, no stone) = 3
      - do: set stone of b3 to player_2
      - expect:
          - longest_line(d3, stone is me) = 2
          - longest_line(b3, stone is player_2) = 1

  a_filter_may_look_at_neighbours:
    given: set height of a1 to 5
    steps:
      - expect: (count of board where any neighbours(it) where height = 5) = 3

  each_cell_may_have_a_zone:
    given: move ant to stack of b3
    steps:
      - expect: [count of stack of board = 1, first of (board where any stack) is b3]
