mod:
  name: Landlord
  for: doomtown
  description: A second archetype, invented for this project. Seat it as automa:landlord.

# All that is not stated here, it does as the Gunfighter does.
automas:
  landlord:
    extends: gunfighter
    name: The Landlord
    description: >
      An Automaton that builds up its own street and fights only for that. Hearts send its dudes to its own
      deeds, and Clubs evict trespassers. A window of plays ends when you pass twice running.
    rules:
      step_one: |
        if suit is spades, spades_step_one
        otherwise if suit is clubs, evict
        otherwise diamonds_step_one
      answer_call_out: |
        if owner of location of target is me or not can refuse_call_out target, accept_call_out
        otherwise refuse_call_out target
    guide:
      show_landlords_call_outs: One of its dudes is called out

expressions:
  trespassers: possible_marks where owner of location is me

procedures:
  evict:
    order: first possible
    steps:
      - id: call_out_a_trespasser
        say: "Clubs, Step 1: it calls out an opposing dude at its home or at a deed that it owns."
        does: call_out_trespasser by trespasser
        lists: [trespasser, posse_member]
        ask: Did it call a dude out?
        then: check_for_shootout
  show_landlords_call_outs:
    steps:
      - say: Unlike the Gunfighter, it refuses if it can, unless the dude is at its home or at a deed that it owns.

actions:
  call_out_trespasser:
    for: target in trespassers
    label: Evict {target}
    does: |
      choose caller from callers_of(target) as posse asking "Who calls {target} out?"
      call_out target by caller

priorities:
  trespasser:
    name: Trespasser to evict
    among: dude
    by:
      - { rule: highest production of location, words: At the location with most production }
    then: opposing_mark

scenarios:
  landlord_goes_to_its_own_deed_on_hearts:
    seats: [automa:landlord, human]
    given: |
      blank_table
      add_mine [auto_heart] to my deck
      post_mine [auto_ada] at my home
      add_to_street [auto_inn]
      as rival, add_to_street [auto_bank]
    play: noon_turn
    steps:
      - expect: location of auto_ada is auto_inn

  landlord_calls_out_only_trespassers:
    seats: [automa:landlord, human]
    given: |
      blank_table
      add_mine [auto_club] to my deck
      add_to_street [auto_inn]
      post_mine [auto_ada] at town_square
      post_theirs [auto_xan] at town_square
      post_mine [auto_ben] at auto_inn
      post_theirs [auto_yul] at auto_inn
    play: noon_turn
    steps:
      - { turn: 2, expect: [leader is auto_ben, mark is auto_yul] }

  landlord_refuses_a_call_out_away_from_its_street:
    seats: [automa:landlord, human]
    given: |
      blank_table
      post_mine [auto_ada] at town_square
      post_theirs [auto_xan] at town_square
    play: as rival, call_out auto_ada by auto_xan
    steps:
      - expect: [location of auto_ada is my home, shootouts_today = 0]

  landlord_guides_its_own_clubs:
    companion: automa:landlord
    steps:
      - { choose: [noon_phase, answer a_club], sees: At the location with most production }
