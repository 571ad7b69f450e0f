# The Gunfighter archetype: the rules that it replaces, its answers and its programmed reflexes.
automas:
  gunfighter:
    extends: automaton
    name: The Gunfighter
    description: >
      An Automaton that squats on your deeds and hunts your dudes. It pulls a card on each of its turns, and
      the suit says what it does. It never passes: a window of plays ends when you pass twice running.
    rules:
      step_one: |
        if suit is hearts, hearts_step_one
        otherwise if suit is spades, spades_step_one
        otherwise if suit is diamonds, diamonds_step_one
        otherwise clubs_step_one
      guide_play: guide_gunfighters_play suit
      form_posse: bring_two_extra
      take_a_casualty: assign_a_casualty
      pay_upkeep: pay_for_the_costliest
      place_deed: build_in_turn deed
      pick_performer: |
        if technique in keywords of whole of ability and not job of ability
          choose dude from performers(ability) by puller(true) asking "Who makes the pull?"
          set performer of ability to dude
        otherwise pick_performer ability
    answers:
      attachment: attachment_target
      bonus: bonus_target
      bounty: bounty_target
      control: control_target
      deed: deed_target
      destination: destination
      leaving: leaving_target
      mark: mark_target
      mover: mover_target
      penalty: penalty_target
      optional_penalty: penalty_if_opposing
      posse: posse_member
      pull: puller
      receiver: receiver
      call_out: [accept_call_out]
      discard: rightmost
      flee: no
      react: reaction
      toll: [pay, boot]
    guide:
      show_posse: "A call-out or job: its posse"
      show_casualties: Its casualties
      show_building: It builds a deed in town
      show_day_ends: Its upkeep and Nightfall
      show_targets: Target priorities
      show_reflexes: Programmed reflexes
      show_deck_lists: Setup and deck lists

options:
  hearts_leaves_home:
    description: On Hearts, the Gunfighter may move a dude from its home as well as from the town square.
    default: true
  shrewd_targets:
    description: >-
      The Gunfighter turns round the three printed lists that work against it: penalties to its own dudes,
      bonuses to opposing dudes, and the cost of opposing attachments.
    default: false

expressions:
  safe_recruits: recruits where is_safe_move(my posse + [it], battleground)
  is_my_job: on_job and me is attacker
  is_sound_job: has_firepower and is_safe_move(my posse, battleground) and mark not in my gang
  could_be_opposed: >
    any opposing_dudes where location is battleground or (not booted and adjacent(location, battleground))
  ways_to_cover:
    takes: { card: card }
    is: numbers(1, 3) where can_cover(card, it)
  unpaid_cards: costly_cards where not paid_for

procedures:
  build_in_turn:
    name: Where a deed goes
    takes: { deed: deed = nothing }
    order: first possible
    steps:
      - id: left
        when: not my builds_right
        say: The deed goes at the left end of its street.
        does: build_left deed
        then: set my builds_right to true
    otherwise:
      id: right
      say: The deed goes at the right end of its street.
      does: build_right deed
      then: set my builds_right to false

verbs:
  bring_two_extra: |
    if no my posse
      if mark in safe_recruits, enlist mark otherwise recruit_one
    repeat 2 times
      if not is_my_job or could_be_opposed or not has_firepower, recruit_one
    # A job that it should not start ends here, while it is only being thought through.
    if my rehearsing and is_my_job and not is_sound_job
      set my wasted to true
      set firepower_needed to 1000
  recruit_one: |
    if any safe_recruits
      choose dude from safe_recruits as posse asking "Who joins the posse?"
      enlist dude

  assign_a_casualty: |
    choose card from (casualty_cards where any ways_to_cover(it)) by casualty_order asking "Who is the casualty?"
    cover (lowest ways_to_cover(card) if harrowed of card otherwise highest ways_to_cover(card)) with card

  pay_for_the_costliest: |
    if my_upkeep <= my ghost_rock, pay my_upkeep ghost_rock then stop
    repeat while any unpaid_cards
      choose card from unpaid_cards by upkeep_order asking "Whose upkeep comes next?"
      set paid_for of card to true
      if upkeep_due(card) <= my ghost_rock, pay (upkeep_due(card)) ghost_rock
      otherwise discard card for the_rules
    set paid_for of cards_in_play to false

priorities:
  casualty_order:
    name: Casualties
    among: card
    by:
      - { rule: prefer first_casualty, words: A dude whom a card has named as the first casualty }
      - { rule: "prefer harrowed and can_cover(it, 1)", words: "A Harrowed dude, for 1 casualty" }
      - { rule: prefer it is a dude and token in keywords, words: A token dude }
      - { rule: prefer it is an attachment, words: "A Sidekick; other dudes come last" }
      - rule: use own_sidekick otherwise use own_dude_leaving
        words: Within a sort, by the list for its own attachments or its own dudes leaving play
  own_sidekick:
    name: Sidekicks as casualties
    among: card
    by: [{ rule: only it is an attachment, words: Only an attachment }, use own_attachment]
    then: copy_of_attachment
  upkeep_order:
    name: Upkeep
    among: card
    by: [{ rule: highest combined_cost, words: "Highest cost, attachments included" }]
    then: tie_break
  # Looking ahead stops at a pull, so a React that needs one is always tried.
  reaction:
    name: Reacts
    among: ability
    by:
      - rule: >
          only not changes_only_dudes(it) or needs_performer(it) or difficulty > 0
          or change(state_of(all_dudes)) != 0
        words: Only one that would change something
      - rule: only hostile not in tags or change(fortune(my_dudes)) >= 0 or change(state_of(opposing_dudes)) != 0
        words: No penalty that would fall only on its own dudes
      - use effect_priorities
      - { rule: highest value of whole, words: Highest value }
      - { rule: alphabetically by name of whole, words: First in the alphabet }
  rightmost:
    name: Discards
    among: card
    by: [{ rule: highest place, words: The rightmost card of the Hand Row }]
