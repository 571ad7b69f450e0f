mod:
  name: Blocker
  for: connect_four
  description: An automa that wins at once when it can, blocks your threats and otherwise builds lines.

automas:
  blocker:
    name: The Blocker
    answers: { drop: column_to_play }

expressions:
  landing_in:
    takes: { slot: cell }
    is: last of ray(slot, down) where no disc
  line_for:
    takes: { side: player, target: cell }
    is: longest_line(target, it is target or disc is side)
  rival: first of rivals

priorities:
  column_to_play:
    among: cell
    by:
      - { rule: "prefer line_for(me, landing_in(it)) >= 4", words: A column that wins }
      - { rule: "prefer line_for(rival, landing_in(it)) >= 4", words: A column where you would win }
      - rule: avoid line_for(rival, step(landing_in(it), up)) >= 4
        words: Not under a cell where you would win
      - { rule: "highest line_for(me, landing_in(it))", words: Its longest line }
      - { rule: "lowest max(column - 4, 4 - column)", words: Nearest the middle }

scenarios:
  blocker_opens_in_the_middle:
    seats: [automa, human]
    steps:
      - expect: disc of d1 is me

  blocker_blocks_a_threat:
    seats: [human, automa]
    given: set disc of [a1, a2] to me
    steps:
      - choose: drop a6
      - expect: disc of a4 is player_2

  blocker_wins_rather_than_blocks:
    seats: [human, automa]
    given: set disc of [a1, a2] to me then set disc of [g1, g2, g3] to player_2
    steps:
      - choose: drop a6
      - winners: [2]

  blocker_does_not_set_up_your_win:
    about: A disc on d1 would let player 2 finish the second row.
    seats: [automa, human]
    given: set disc of [a1, c1] to me then set disc of [b1, a2, b2, c2] to player_2
    steps:
      - { turn: 2, expect: no disc of d1 }
