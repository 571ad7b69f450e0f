game: { name: Hexes, play: stop }

kinds:
  hex:
    fields: { height: number, centre: flag }

# Two rings around c3, with a gap where d3 would be.
grids:
  flower:
    cells: hex
    shape: hexes
    drawing: |2
        2 2 2
       2 1 1 2
      2 1 0   2
       2 1 1 2
        2 2 2
    legend:
      0: { centre: true }
      1: { height: 1 }
      2: { height: 2 }

priorities:
  clockwise:
    among: hex
    takes: { heading: direction }
    by: ["lowest bearing(c3, heading, it)"]

scenarios:
  the_drawing_gives_cells_and_their_fields:
    steps:
      - expect:
          [count of flower = 18, "(flower where centre) = [c3]", first of flower is b1, column of e3 = 5]

  distance_counts_rings_across_gaps:
    steps:
      - expect: ["no flower where distance(c3, it) != height", "distance(a3, e3) = 4", "distance(b1, b5) = 4"]

  neighbours_run_clockwise:
    steps:
      - expect:
          - neighbours(c3) = [c4, c2, b2, b3, b4]
          - no step(c3, right)
          - ray(b1, up_right) = [b1, b2, c3, c4, d5]

  a_line_runs_along_three_axes:
    steps:
      - expect: ["longest_line(c3, height < 2) = 3", "longest_line(c5, height = 2) = 3"]

  headings_turn_in_sixths:
    steps:
      - expect:
          - turned(up_left, 1) is up_right
          - turned(right, -2) is up_left
          - turned(right, 9) is left
          - turns_between(right, up_right) = 5
          - no turned(nothing, 1)

  an_offset_is_relative_to_a_heading:
    steps:
      - expect:
          - offset(c3, right, 2, 0) is e3
          - offset(c3, right, 1, 1) is d2
          - offset(c3, right, 1, -1) is d4
          - offset(c3, left, 0, 1) is b4
          - offset(c3, right, -1, 0) is b3
          - no offset(c3, right, 1, 0)
          - no offset(c3, right, 3, 0)

  bearings_run_clockwise_from_the_heading:
    steps:
      - expect:
          - bearing(c3, right, e3) = 0
          - bearing(c3, right, d2) = 30
          - bearing(c3, right, c4) = 300
          - bearing(c3, up_right, c5) = 330
          - bearing(c3, right, c3) = -1
          - best(neighbours(c3), clockwise(right)) is c2

  a_cone_includes_its_edges:
    steps:
      - expect:
          - (flower where in_cone(c3, right, it, 60)) = [d1, c2, d2, e3, c4, d4, d5]
          - (flower where in_cone(c3, right, it, 0)) = [e3]

  aiming_turns_as_little_as_it_can:
    steps:
      - expect:
          - aim(c3, right, d5, 60) is right
          - aim(c3, right, c5, 60) is up_right
          - aim(c3, right, c1, 60) is down_right
          - aim(c3, right, a3, 60) is down_left
          - aim(c3, right, c3, 60) is right
          - aim(c3, right, nothing, 60) is right
