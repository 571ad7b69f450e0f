mod:
  name: Square
  for: connect_four
  description: Four discs in a two-by-two square win too.

expressions:
  corner_of_square:
    takes: { corner: cell }
    is: >
      disc of corner is me and disc of step(corner, right) is me
      and disc of step(corner, up) is me and disc of step(corner, up_right) is me

actions:
  drop:
    does: |
      let landing be last of ray(slot, down) where no disc
      set disc of landing to me
      if longest_line(landing, disc is me) >= 4, win "four in a line"
      if any board where corner_of_square(it), win "four in a square"

scenarios:
  a_square_wins:
    steps:
      - choose: [drop a6, drop g6, drop b6, drop g6, drop a6, drop e6, drop b6]
      - winners: [1]

  a_rival_disc_spoils_a_square:
    steps:
      - choose: [drop a6, drop a6, drop b6, drop g6, drop b6]
      - turn: 2

  # These form a square on the way, which now ends the game.
  a_full_board_is_a_draw: { remove: true }
  the_last_disc_can_still_win: { remove: true }
  four_in_a_column: { remove: true }
