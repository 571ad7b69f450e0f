# A card may offer targets on both sides. These lists pick a side, or a suit's destinations, and hand over to
# the printed list for it.
priorities:
  penalty_target:
    name: Penalty to any dude
    among: card
    by:
      - { rule: prefer owner is not me, words: An opposing dude }
      - &changed { rule: prefer change(state_of(all_dudes)) != 0, words: One whom it would change }
      - { rule: use penalty_if_opposing otherwise use own_penalty, words: By that side's list for penalties }
  bonus_target:
    name: Bonus to any dude
    among: card
    by:
      - { rule: prefer owner is me, words: Its own dude }
      - *changed
      - &not_into_check { rule: prefer my in_check or not after(my in_check), words: Not into check }
      - { rule: use bonus_if_opposing otherwise use own_bonus, words: By that side's list for bonuses }
  bounty_target:
    name: Bounty on any dude
    among: dude
    by:
      - rule: use bounty_if_opposing otherwise use own_penalty
        words: An opposing dude by the list for bounties, or else its own as for a penalty
  leaving_target:
    name: Any card to leave play
    among: card
    by:
      - rule: use leaving_if_opposing otherwise use own_dude_leaving
        words: An opposing card, or else its own, by that side's list for leaving play
  attachment_target:
    name: Any attachment to boot or discard
    among: card
    by:
      - { rule: prefer owner is not me, words: An opposing one }
      - { rule: prefer changes_anything, words: One that it would change }
      - rule: use attachment_if_opposing otherwise use own_attachment
        words: By that side's list for attachments
    then: copy_of_attachment
  control_target:
    name: Dude to gain a control point
    among: dude
    by: [{ rule: prefer control = 0, words: One who has none }]
    then: bonus_target
  deed_target:
    name: Deed for an ability to change
    among: card
    by: [{ rule: highest change(my control), words: Greatest gain in its control points }]
    then: tie_break
  mark_target:
    name: Any dude to go after
    among: dude
    by:
      - { rule: prefer owner is not me, words: An opposing dude }
      - *not_into_check
    then: opposing_mark
  mover_target:
    name: Dude for an ability to move
    among: dude
    by:
      - *not_into_check
      - { rule: use penalty_if_opposing, words: An opposing dude as for a penalty }
    then: tie_break

  penalty_if_opposing:
    name: Penalty, if an opposing card is offered
    show: false
    among: card
    by: [&opposing { rule: only owner is not me, words: Only an opposing card }]
    then: opposing_penalty
  bonus_if_opposing:
    name: Bonus, if an opposing card is offered
    show: false
    among: card
    by: [*opposing]
    then: opposing_bonus
  bounty_if_opposing:
    name: Bounty, if an opposing card is offered
    show: false
    among: dude
    by: [*opposing]
    then: opposing_bounty
  leaving_if_opposing:
    name: Leaving play, if an opposing card is offered
    show: false
    among: card
    by: [*opposing]
    then: opposing_dude_leaving
  attachment_if_opposing:
    name: Attachment, if an opposing card is offered
    show: false
    among: card
    by: [*opposing]
    then: opposing_attachment

  destination:
    name: Location for an ability to move to or mark
    among: location
    by:
      - *not_into_check
      - rule: if is_marking or my heading is hearts, use hearts_destination otherwise use tie_break
        words: For a job's mark, or at Noon on Hearts, a deed that it does not own, by the Hearts list
      - rule: if my heading is spades and not is_marking, prefer it is town_square
        words: At Noon on Spades, the town square
      - rule: if my heading is diamonds and not is_marking, use diamonds_destination otherwise use tie_break
        words: At Noon on Diamonds, a deed that it owns, by the Diamonds list
      - rule: if my heading is clubs and not is_marking, use clubs_destination otherwise use tie_break
        words: At Noon on Clubs, where the best opposing mark stands
    then: tie_break
  hearts_destination:
    name: "Hearts: where an ability moves a dude"
    among: location
    by: [{ rule: only it is a deed and owner is not me, words: Only a deed that it does not own }]
    then: hearts_deed
  diamonds_destination:
    name: "Diamonds: where an ability moves a dude"
    among: location
    by: [{ rule: only it is a deed and owner is me, words: Only a deed that it owns }]
    then: diamonds_deed
  clubs_destination:
    name: "Clubs: where an ability moves a dude"
    among: location
    by:
      - { rule: only any mark_at(it), words: Only where an opposing dude could be called out }
      - { rule: highest control of mark_at(it), words: The mark with most control points }
      - { rule: highest sundown_influence of mark_at(it), words: The mark with most influence at Sundown }
      - { rule: highest attachment_count of mark_at(it), words: The mark with most attachments }
      - { rule: highest cost of mark_at(it), words: The mark with the highest cost }
      - { rule: highest value of mark_at(it), words: The mark with the highest value }
      - { rule: alphabetically by name of mark_at(it), words: The mark who is first in the alphabet }

expressions:
  mark_at:
    takes: { site: location }
    is: best(open_to_call_outs where location is site, opposing_mark)
  is_marking: any abilities of (my_cards + my played + my hand) where job and any performer
