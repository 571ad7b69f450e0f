# What every archetype shares, besides the pull and the weighing of abilities.
# An archetype adds its Step 1, its targets and its reflexes.
automas:
  automaton:
    name: The Automaton
    abstract: true
    reveals: [hand, drawn]
    rules:
      pick_starting_gang: set my seated to true then pick_starting_gang
      gamblin_turn: gamblin_phase then close_pull
      noon_turn: noon_phase then close_pull
      shootout_turn: shootout_phase then close_pull
      resolution_turn: resolution_phase then close_pull
      begin_combo: begin_combo opening by fighter then weigh combos_after(opening, fighter)
      # It never passes, so the passes that end a window are all its rival's.
      window_ends: window_ends or (one_pass_ends_window and passes > 0)
      begin_shootout: close_pull then begin_shootout
      draw: deal count from my deck to my pulled then put my pulled on my hand
      make_hand: make_automatons_hand
    answers:
      gang: [listed_gang, own_gang]
      shooter: shooter
      ability: ability_of_action
      effect: effect_by_outcome
      worth: rehearsal
      combo: combo_card
      from_pile: card_from_pile
      amount: largest_amount
    guide:
      gamblin_phase: "Gamblin': lowball"
      noon_phase: "Noon: its turn"
      shootout_phase: "Shootout: its turn to make a play"
      show_shootout_hand: "Shootout: its shooter and hand"
      resolution_phase: "Resolution: its turn"
      show_effect_priorities: Effect priorities
      show_decisions: General decisions
      show_non_unique_cards: Non-unique cards

game:
  refuses:
    two_automatons:
      if: me is an automa and rival is an automa
      because: >-
        Two Automatons cannot play each other: an Automaton never passes, so High Noon would never end. Seat a
        person or a bot against it.

options:
  one_pass_ends_window:
    description: Against an Automaton, one pass ends a window of plays, where it usually takes two running.
    default: false
  rampage_move_ends_suit:
    description: In a Joker's rampage, a suit whose Step 1 succeeds skips its Steps 2 to 4.
    default: false

expressions:
  # Never into check. Once it is in check, any move will do.
  is_safe_move:
    takes: { dudes: list of dude, site: location }
    is: my in_check or not (is_losing(me) supposing spend_the_day dudes at site)
  faces_in_play:
    takes: { card: card }
    is: count of cards_in_play where owner is me and suit is suit of card and value is value of card
  steps_from_home:
    takes: { site: location }
    is: >
      100 if not in_town(site)
      otherwise max(place of site - place of home of owner of site, place of home of owner of site - place of site)

  size_of:
    takes: { amount: number }
    is: max(amount, -amount)

verbs:
  spend_the_day:
    takes: { dudes: list of dude, at site: location }
    does: set location of dudes to site then sun_sets

  # The cards for its draw bonus lie in `pulled`.
  make_automatons_hand: |
    deal 5 + stud_bonus from my deck to my drawn
    deal draw_bonus from my deck to my pulled
    say "{me} draws {pips of my drawn}."
    if any my pulled, say "It may use one of {pips of my pulled}."
    note_values my drawn + my pulled
    let kept be best_subset(my drawn + my pulled, 5, hand_merit(it) if count of (it - my drawn) <= 1 otherwise -1)
    move (my drawn + my pulled) - kept to my discard_pile
    move my pulled to my drawn

priorities:
  tie_break:
    name: General tie-break
    among: card
    by:
      - { rule: highest value, words: Highest value }
      - { rule: alphabetically by name, words: First in the alphabet }
      - { rule: use copy_in_play, words: "Among copies of one card, as under Non-unique cards" }

  copy_in_play:
    name: Copies of a deed or dude
    among: card
    by: [use copy_of_deed, use copy_of_dude]
  copy_of_deed:
    name: Copies of a deed
    among: card
    by:
      - { rule: prefer it is a deed and no dudes, words: A deed with no dudes at it }
      - rule: lowest (steps_from_home(it) if it is a deed otherwise 0)
        words: The deed nearest its street's home
      - { rule: lowest (place if it is a deed otherwise 0), words: The leftmost deed }
  copy_of_dude:
    name: Copies of a dude
    among: card
    by:
      - { rule: highest attachment_count, words: The dude with most attachments }
      - { rule: prefer it is not an attachment and not booted, words: An unbooted dude }

  shooter:
    name: Shooter
    among: dude
    by:
      - { rule: prefer stud and bullets > 1, words: A stud with 2 or more bullets }
      - { rule: highest bullets, words: Most bullets }
      - { rule: avoid booted, words: Unbooted }
      - { rule: lowest sundown_influence, words: Least influence at Sundown }
    then: tie_break

  card_from_pile:
    name: Card to play from a pile
    among: card
    by:
      - { rule: lowest faces_in_play(it), words: Fewest of its own cards in play with that suit and value }
      - { rule: prefer it in my hand, words: "One in the Hand Row, if that is allowed too" }
      - { rule: highest (-place if it in my deck otherwise place), words: Nearest the top of the pile }

  largest_amount:
    name: Ghost rock to pay
    show: false
    among: number
    by: [{ rule: highest it, words: As much as it can }]

  combo_card:
    name: Technique to combo into
    among: card
    by: [{ rule: only is_worth_playing(it), words: Only one that would change something }]
    then: card_from_pile

  effect_priorities:
    name: Effect priorities
    among: ability
    by:
      - { rule: prefer hostile in tags, words: A penalty to an opposing card before a bonus to its own }
      - { rule: prefer entering_or_leaving in tags, words: Cards leave or enter play }
      - { rule: prefer booting in tags, words: Cards boot or unboot }
      - rule: highest (size_of(change(count of cards_in_play where booted)) if booting in tags otherwise 0)
        words: "Of those, the one that boots or unboots most"
      - { rule: prefer stud_or_draw in tags, words: A dude becomes a stud or a draw }
      - { rule: prefer bullet_change in tags, words: "Bullets rise or fall; any other effect comes last" }

  ability_of_action:
    name: Ability of an action card
    among: ability
    by: [{ rule: avoid pointless, words: One that would change something }]
    then: effect_priorities

  # The sides of an `or` have no tags, so it looks at what they would do.
  effect_by_outcome:
    name: Effect priorities, within one ability
    by:
      - { rule: prefer changes_anything, words: One that would change something }
      - rule: avoid change(fortune(my_dudes) - fortune(opposing_dudes)) < 0
        words: Not one that leaves it worse off
      - rule: prefer change(state_of(opposing_dudes)) != 0 and change(count of opposing_dudes where booted) >= 0
        words: A penalty to an opposing card before a bonus to its own
      - { rule: prefer change(count of cards_in_play) != 0, words: Cards leave or enter play }
      - rule: highest size_of(change(count of cards_in_play where booted))
        words: Most cards boot or unboot
      - { rule: prefer change(count of all_dudes where stud) != 0, words: A dude becomes a stud or a draw }
      - { rule: prefer change(total bullets of all_dudes) != 0, words: Bullets rise or fall }

procedures:
  show_shootout_hand:
    steps:
      - id: shooter
        say: Pick its shooter, then work out its stud and draw bonuses as for anyone.
        lists: shooter
      - id: hand
        say: >-
          Deal it five cards plus its stud bonus. Beside them, turn up as many as its draw bonus. Its hand is
          the highest rank that five of these make, with at most one from the second group. Within that rank,
          it takes a legal hand before a cheatin' one, then as few jokers as it can, then the best values.
          Discard the other cards. Resolution comes next.
  show_effect_priorities:
    steps:
      - say: >-
          When an ability offers several effects, or several cards have one, go down this list. Its own cards
          are those that it owns, and opposing cards are those that any person owns.
        lists: effect_priorities
  show_decisions:
    steps:
      - say: >-
          Go down a list until one option is left. Count influence as it will be at Sundown. The Automaton
          never moves into check, where it would lose if Sundown came now; once in check, it moves freely. It
          uses no ability that would change nothing. Its archetype's lists pick the targets.
        lists: [tie_break, card_from_pile]
  show_non_unique_cards:
    name: Non-unique cards
    steps:
      - say: These lists tell copies of one card apart. If nothing does, take any.
        lists: [copy_of_deed, copy_of_dude, copy_of_attachment]
