# The Gunfighter's Step 1 for each suit: a move or a call-out.
procedures:
  hearts_step_one:
    name: Hearts at Noon
    order: first possible
    steps:
      - id: move_to_an_opposing_deed
        say: >-
          Hearts, Step 1: a dude of its own in the town square{" or at home" if hearts_leaves_home otherwise ""}
          moves to a deed that it does not own, booting if need be, but never into check.
        does: |
          choose dude from hearts_dudes by hearts_dude asking "Which dude moves?"
          choose site from hearts_deeds(dude) by hearts_deed asking "To which deed?"
          walk dude to site
        ask: Did a dude move?

  spades_step_one:
    name: Spades at Noon
    order: first possible
    steps:
      - id: move_to_the_town_square
        say: >-
          Spades, Step 1: a dude of its own moves to the town square from elsewhere, booting if need be, but
          never from a deed that it does not own, or into check.
        does: |
          choose dude from spades_dudes by spades_dude asking "Which dude moves?"
          walk dude to town_square
        ask: Did a dude move?

  diamonds_step_one:
    name: Diamonds at Noon
    order: first possible
    steps:
      - id: move_to_its_own_deed
        say: >-
          Diamonds, Step 1: a dude of its own moves to a deed that it owns. The move must not boot the dude,
          cost it control points, take its last unbooted dude from the town square or put it in check.
        does: |
          choose dude from diamonds_dudes by diamonds_dude asking "Which dude moves?"
          choose site from diamonds_deeds(dude) by diamonds_deed asking "To which deed?"
          walk dude to site
        ask: Did a dude move?

  clubs_step_one:
    name: Clubs at Noon
    order: first possible
    steps:
      - id: call_out
        say: >-
          Clubs, Step 1: it calls out an opposing dude if it can. Pick the mark, then the leader. If the
          call-out is accepted, up to two more dudes join by the leader's list.
        does: callin_out
        lists: [opposing_mark, posse_member]
        ask: Did it call a dude out?
        then: check_for_shootout
      - id: close_in
        say: >-
          Instead, a dude of its own moves to an opposing dude whom it could call out there, but never by
          booting or into check.
        does: |
          choose dude from clubs_dudes by clubs_dude asking "Which dude moves?"
          choose target from clubs_targets(dude) by opposing_mark asking "After whom?"
          walk dude to location of target
        ask: Did a dude move?

priorities:
  hearts_dude:
    name: "Hearts: the dude to move"
    among: dude
    by:
      - { rule: prefer sundown_influence > 0, words: Has influence at Sundown }
      - { rule: prefer stud, words: A stud }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break
  hearts_deed:
    name: "Hearts: the deed to move to"
    among: card
    by:
      - { rule: highest control, words: Most control points }
      - { rule: highest production, words: Most production }
    then: tie_break

  spades_dude:
    name: "Spades: the dude to move"
    among: dude
    by:
      - { rule: prefer location is my home, words: At its home }
      - { rule: prefer location is an outfit, words: At an opposing home }
      - { rule: prefer stud, words: A stud }
      - { rule: prefer sundown_influence > 0, words: Has influence at Sundown }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break

  diamonds_dude:
    name: "Diamonds: the dude to move"
    among: dude
    by:
      - { rule: prefer skilled, words: "Has a skill: Huckster, Blessed, Shaman or Mad Scientist" }
      - { rule: highest sundown_influence, words: Most influence at Sundown }
      - { rule: prefer stud, words: A stud }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break
  diamonds_deed:
    name: "Diamonds: the deed to move to"
    among: location
    by:
      - { rule: prefer controller is not me, words: One that it does not control }
      - rule: prefer affects_dudes_here
        words: One with an ability, printed or attached, that affects dudes there
    then: tie_break

  clubs_dude:
    name: "Clubs: the dude to move"
    among: dude
    by:
      - { rule: prefer stud, words: A stud }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break

expressions:
  can_walk:
    takes: { dude: dude, site: location }
    is: not booted of dude and can move_dude dude to site and is_safe_move([dude], site)
  can_stroll:
    takes: { dude: dude, site: location }
    is: not boots_to_reach(dude, site) and can_walk(dude, site)

  hearts_deeds:
    takes: { dude: dude }
    is: deeds where owner is not me and can_walk(dude, it)
  hearts_dudes: >
    my gang where (location is town_square or (hearts_leaves_home and location is my home))
    and any hearts_deeds(it)

  spades_dudes: >
    my gang where not (location is a deed and owner of location is not me) and can_walk(it, town_square)

  diamonds_deeds:
    takes: { dude: dude }
    is: deeds where owner is me and can_stroll(dude, it) and control_after(dude, it) >= my control
  control_after:
    takes: { dude: dude, site: location }
    is: my control supposing set location of dude to site
  diamonds_dudes: >
    my gang where (location is not town_square or (count of mine_at(town_square) where not booted) > 1)
    and any diamonds_deeds(it)

  clubs_targets:
    takes: { dude: dude }
    is: open_to_call_outs where can_stroll(dude, location) and can call_out it by dude
  clubs_dudes: my gang where any clubs_targets(it)
