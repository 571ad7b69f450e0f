game:
  name: Connect Four
  description: Drop discs in turn. The first to make a line of four, in any direction, wins.
  players: 2
  play: |
    repeat 21 times
      as each of players, drop asking "Drop a disc in which column?"
    end_game "the board is full"

kinds:
  cell:
    fields:
      disc: player

grids:
  board:
    cells: cell
    columns: 7
    rows: 6
    shows: disc

actions:
  drop:
    for: slot in board where row = 6 and no disc
    label: Column {column of slot}
    does: |
      let landing be last of ray(slot, down) where no disc
      set disc of landing to me
      if longest_line(landing, disc is me) >= 4, win "four in a line"
