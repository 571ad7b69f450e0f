# The Gunfighter's target priorities. The printed lists come first, and rank whatever they are given.
priorities:
  opposing_attachment:
    name: Opposing attachment to boot or discard
    among: card
    by:
      - { rule: prefer gadget in keywords, words: A Gadget }
      - { rule: prefer it is a spell, words: A spell }
      - { rule: prefer it is a goods and gadget not in keywords, words: Other goods }
      - { rule: "if not shrewd_targets, lowest cost", words: Lowest cost }
      - { rule: "if shrewd_targets, highest cost", words: Highest cost }
    then: tie_break
  own_attachment:
    name: Its own attachment to boot or discard
    among: card
    by:
      - { rule: lowest cost, words: Lowest cost }
      - { rule: prefer it is a goods and gadget not in keywords, words: Goods that are no Gadget }
      - { rule: prefer it is a spell, words: A spell }
      - { rule: prefer gadget in keywords, words: A Gadget }
    then: tie_break

  opposing_bonus:
    name: Bonus to an opposing dude
    among: card
    by:
      - { rule: "if not shrewd_targets, highest bullets", words: Most bullets }
      - {
          rule: "if not shrewd_targets, prefer not stud and after(stud)",
          words: A draw who would become a stud,
        }
      - { rule: "if shrewd_targets, lowest bullets", words: Fewest bullets }
      - {
          rule: "if shrewd_targets, avoid not stud and after(stud)",
          words: Not a draw who would become a stud,
        }
    then: tie_break
  own_bonus:
    name: Bonus to its own dude
    among: card
    by:
      - { rule: prefer not stud and after(stud), words: A draw who would become a stud }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break

  opposing_bounty:
    name: Bounty on an opposing dude
    among: dude
    by:
      - { rule: lowest bounty, words: Lowest bounty }
      - { rule: highest sundown_influence, words: Most influence at Sundown }
    then: tie_break

  opposing_dude_leaving:
    name: Opposing dude to leave play or change hands
    among: card
    by:
      - { rule: highest control, words: Most control points }
      - { rule: highest sundown_influence, words: Most influence at Sundown }
      - { rule: prefer stud, words: A stud }
      - { rule: highest combined_cost, words: "Highest cost, attachments included" }
    then: tie_break
  own_dude_leaving:
    name: Its own dude to leave play or change hands
    among: card
    by:
      - { rule: lowest sundown_influence, words: Least influence at Sundown }
      - { rule: avoid stud_after_shootout, words: A draw once the shootout is over }
      - { rule: lowest combined_cost, words: "Lowest cost, attachments included" }
    then: tie_break

  # The newcomer is the last attachment that the candidate would have.
  receiver:
    name: Card to receive goods or a spell
    among: card
    by:
      - rule: avoid has_alike(it, after(last of attachments))
        words: Has no attachment of that type
      - rule: prefer suits(it, after(last of attachments))
        words: Has text that rewards that type
      - { rule: highest change(total bullets of my gang where stud), words: Greatest gain in stud bullets }
      - rule: prefer sundown_influence = 0 and after(sundown_influence) > 0
        words: A dude with no influence who would gain some
    then: tie_break

  opposing_mark:
    name: Opposing mark
    among: dude
    by:
      - { rule: highest control, words: Most control points }
      - { rule: highest sundown_influence, words: Most influence at Sundown }
      - { rule: highest attachment_count, words: Most attachments }
      - { rule: highest cost, words: Highest cost }
    then: tie_break

  opposing_penalty:
    name: Penalty to, or booting of, an opposing dude
    among: card
    by:
      - { rule: prefer change(ready_abilities(it)) < 0, words: One whom it would keep from using an ability }
      - { rule: prefer stud, words: A stud }
      - { rule: prefer sundown_influence > 0, words: Has influence at Sundown }
      - { rule: highest bullets, words: Most bullets }
    then: tie_break
  own_penalty:
    name: Penalty to, or booting of, its own dude
    among: card
    by:
      - { rule: "if not shrewd_targets, highest bullets", words: Most bullets }
      - { rule: "if not shrewd_targets, prefer sundown_influence > 0", words: Has influence at Sundown }
      - { rule: "if not shrewd_targets, prefer stud", words: A stud }
      - rule: if not shrewd_targets, prefer change(ready_abilities(it)) < 0
        words: One whom it would keep from using an ability
      - { rule: "if shrewd_targets, lowest bullets", words: Fewest bullets }
      - { rule: "if shrewd_targets, avoid sundown_influence > 0", words: Has no influence at Sundown }
      - { rule: "if shrewd_targets, avoid stud", words: A draw }
      - rule: if shrewd_targets, avoid change(ready_abilities(it)) < 0
        words: One who would keep every ability
    then: tie_break

  posse_member:
    name: Leader or member of its posse
    among: dude
    by:
      - { rule: avoid joins_later, words: Has no ability to join later }
      - { rule: avoid boots_to_join(it), words: Joins without booting }
      - { rule: prefer stud, words: A stud }
      - { rule: highest bullets, words: Most bullets }
      - rule: prefer has_shootout_ability(it)
        words: Has a Shootout or Resolution ability, printed or attached, to use after joining
      - { rule: lowest sundown_influence, words: Least influence at Sundown }
    then: tie_break

  puller:
    name: Dude to make a pull
    among: dude
    takes: { for_kung_fu: flag = false }
    by:
      - { rule: prefer pull_bonus, words: Has text that does something extra with this pull }
      - {
          rule: highest (value if for_kung_fu otherwise skill),
          words: "Best skill rating; for Kung Fu, best value",
        }
    then: tie_break

  copy_of_attachment:
    name: Copies of goods or a spell
    among: card
    by:
      - {
          rule: highest attachment_count of host(it),
          words: The one whose dude or location has most attachments,
        }
      - rule: prefer host(it) is likeliest_host(it)
        words: The one whose dude or location it would pick for this play

  # The rest pick a side, and hand over to that side's list.
  penalty_target:
    name: Penalty to any dude
    among: card
    by:
      - { rule: prefer owner is not me, words: An opposing dude }
      - { rule: prefer change(state_of(all_dudes)) != 0, words: One whom it would change }
      - { rule: use penalty_if_opposing otherwise use own_penalty, words: By that side's list for penalties }
  bonus_target:
    name: Bonus to any dude
    among: card
    by:
      - { rule: prefer owner is me, words: Its own dude }
      - { rule: prefer change(state_of(all_dudes)) != 0, words: One whom it would change }
      - { rule: prefer my in_check or not after(my in_check), words: Not into check }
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
      - { rule: prefer my in_check or not after(my in_check), words: Not into check }
    then: opposing_mark
  mover_target:
    name: Dude for an ability to move
    among: dude
    by:
      - { rule: prefer my in_check or not after(my in_check), words: Not into check }
      - { rule: use penalty_if_opposing, words: An opposing dude as for a penalty }
    then: tie_break

  penalty_if_opposing:
    {
      name: "Penalty, if an opposing card is offered",
      show: false,
      among: card,
      by: [&opposing { rule: only owner is not me, words: Only an opposing card }],
      then: opposing_penalty,
    }
  bonus_if_opposing:
    {
      name: "Bonus, if an opposing card is offered",
      show: false,
      among: card,
      by: [*opposing],
      then: opposing_bonus,
    }
  bounty_if_opposing:
    {
      name: "Bounty, if an opposing card is offered",
      show: false,
      among: dude,
      by: [*opposing],
      then: opposing_bounty,
    }
  leaving_if_opposing:
    {
      name: "Leaving play, if an opposing card is offered",
      show: false,
      among: card,
      by: [*opposing],
      then: opposing_dude_leaving,
    }
  attachment_if_opposing:
    {
      name: "Attachment, if an opposing card is offered",
      show: false,
      among: card,
      by: [*opposing],
      then: opposing_attachment,
    }

  destination:
    name: Location for an ability to move to or mark
    among: location
    by:
      - { rule: prefer my in_check or not after(my in_check), words: Not into check }
      - rule: if is_marking or my heading is hearts, use hearts_destination otherwise use tie_break
        words: For a job's mark, or at Noon on Hearts, a deed that it does not own, by the Hearts list
      - {
          rule: "if my heading is spades and not is_marking, prefer it is town_square",
          words: "At Noon on Spades, the town square",
        }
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
  has_shootout_ability:
    takes: { dude: dude }
    is: >
      any all_abilities of dude where timing in [shootout, noon_or_shootout, resolution, cheatin_resolution]
      and (repeats or not used) and not silenced of whole
      and not (boots and (booted of whole or (whole is dude and any battleground and boots_to_join(dude))))
  ready_abilities:
    takes: { card: card }
    is: >
      count of all_abilities of card where timing is not always and (repeats or not used)
      and not silenced of whole and not (boots and booted of whole) and takes_part(bearer(card), it)
  types_of:
    takes: { item: attachment }
    is: keywords of item where it in [weapon, horse, attire, sidekick, hex, miracle, spirit]
  has_alike:
    takes: { card: card, item: attachment }
    is: >
      any (keywords of attachments of card where it in types_of(item)) if any types_of(item)
      otherwise any (attachments of card where (it is a spell) = (item is a spell))
  suits:
    takes: { dude: dude, item: attachment }
    is: any favours of dude where it in keywords of item
  like_hosts:
    takes: { item: attachment }
    is: >
      cards_in_play where attachment_count = attachment_count of host(item)
      and any namesakes(attachments, name of item) and owner is owner of host(item)
  likeliest_host:
    takes: { item: attachment }
    is: >
      best(like_hosts(item), own_dude_leaving) if owner of item is me
      otherwise best(like_hosts(item), opposing_dude_leaving)
  mark_at:
    takes: { site: location }
    is: best(open_to_call_outs where location is site, opposing_mark)
  is_marking: any abilities of (my_cards + my played + my hand) where job and any performer
