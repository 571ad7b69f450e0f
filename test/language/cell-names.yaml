game: { name: Cell Names }

kinds:
  square:
    fields: { height: number }

grids:
  board: { cells: square, columns: 3, rows: 2, shows: height }

scenarios:
  a_cell_is_named_by_its_id:
    steps:
      - expect: [column of c1 = 3, row of a2 = 2, "step(a1, up_right) is b2", first of board is a1]

  a_named_cell_can_be_changed:
    play: set height of [a1, c2] to 4
    steps:
      - expect: (board where height = 4) = [a1, c2]

  a_local_name_hides_a_cell:
    play: let a1 be c2 then set height of a1 to 7
    steps:
      - expect: [height of c2 = 7, height of a1 = 0]
