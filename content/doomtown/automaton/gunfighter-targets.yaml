# The Gunfighter's printed target priorities. Each ranks whatever it is given.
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
      - rule: if not shrewd_targets, prefer not stud and after(stud)
        words: A draw who would become a stud
      - { rule: "if shrewd_targets, lowest bullets", words: Fewest bullets }
      - rule: if shrewd_targets, avoid not stud and after(stud)
        words: Not a draw who would become a stud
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
      - rule: highest (value if for_kung_fu otherwise skill)
        words: Best skill rating; for Kung Fu, best value
    then: tie_break

  copy_of_attachment:
    name: Copies of goods or a spell
    among: card
    by:
      - rule: highest attachment_count of host(it)
        words: The one whose dude or location has most attachments
      - rule: prefer host(it) is likeliest_host(it)
        words: The one whose dude or location it would pick for this play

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
