# Bringing dudes, deeds, goods and spells into play. A card effect waives the need for an unbooted dude at a
# location that you control.
expressions:
  can_buy:
    takes: { card: card, discount: number = 0, why: cause = the_rules }
    is: >
      (cost of card - discount <= my ghost_rock or (card is a spell and any (locations where spell_discount > 0)))
      and card is not an action and card is not a joker and (gadget not in keywords of card or any inventors(card, why))
      and (not needs_host(card) or any hosts_within_means(card, discount, why)) and not is_duplicate(card)
  # Any other Gadget can go on its inventor.
  needs_host:
    takes: { card: card }
    is: card is an attachment and (gadget not in keywords of card or improvement in keywords of card)
  hosts_within_means:
    takes: { card: card, discount: number, why: cause }
    is: hosts(card, why) where cost of card - discount <= my ghost_rock or cost_at(card, it) - discount <= my ghost_rock
  cost_at:
    takes: { card: card, host: card }
    is: cost of card - (spell_discount of where_is(host) if card is a spell otherwise 0)
  is_ready:
    takes: { dude: dude, why: cause }
    is: >
      (not shooting or fighting of dude) if why is card_effect
      otherwise not booted of dude and controller of location of dude is me
  inventors:
    takes: { card: card, why: cause }
    is: my gang where (mad_scientist in keywords or also_invents in keywords of card) and not booted and is_ready(it, why)
  hosts:
    takes: { card: card, why: cause = the_rules }
    is: >
      totem_sites(card, location of (my gang where shaman in keywords and is_ready(it, why))) if totem in keywords of card
      otherwise (held_by(me) where it is a deed) if improvement in keywords of card
      otherwise (my gang where (card is not a spell or skill_for(card) in keywords) and is_ready(it, why))
  totem_sites:
    takes: { totem: attachment, sites: list of location }
    is: sites where it is a deed or not deeds_only of totem
  skill_for:
    takes: { card: card }
    is: huckster if hex in keywords of card otherwise blessed if miracle in keywords of card otherwise shaman

verbs:
  buy:
    takes: { card: card, with discount: number = 0 }
    text: play {card}, paying {discount} less
    does: require can_buy(card, discount, card_effect) then purchase card with discount for card_effect

  purchase:
    takes: { card: card, with discount: number = 0, for why: cause }
    does: |
      if card is an attachment and gadget not in keywords of card
        choose host from hosts_within_means(card, discount, why) as receiver asking "Attach {card} to"
        pay (max(0, cost_at(card, host) - discount)) ghost_rock
        enter_play card at host
      otherwise
        pay (max(0, cost of card - discount)) ghost_rock
        if gadget in keywords of card, invent card for why otherwise enter_play card at my home

  invent:
    takes: { card: card, for why: cause }
    text: invent a Gadget
    does: |
      set attempt to card
      choose inventor from inventors(card, why) as pull asking "Who invents {card}?"
      move card to my played
      boot inventor for the_rules
      test_skill inventor at difficulty of card
      set attempt to nothing
      if not succeeded, move card to my discard_pile
      otherwise if card is a dude, enter_play card at my home
      otherwise if improvement in keywords of card or why is card_effect
        choose host from hosts(card, why) as receiver asking "Attach {card} to"
        enter_play card at host
      otherwise enter_play card at inventor

  invent_in_play:
    takes: { card: card }
    text: boot a Mad Scientist to invent {card}, and discard it unless that succeeds
    does: |
      set margin to -1
      choose inventor from inventors(card, card_effect) as pull asking "Who invents {card}?"
      boot inventor for the_rules
      test_skill inventor at difficulty of card
      if not succeeded, discard card for the_rules

  # The host is where a dude arrives, or what an attachment goes on.
  enter_play:
    takes: { card: card, at host: card = nothing }
    text: put {card} into play at {host}
    does: |
      if card is a dude
        move card to my gang
        set location of card to (host if any host otherwise my home)
      otherwise if card is an attachment, attach card to host
      otherwise if out_of_town in keywords of card, move card to my outskirts
      otherwise place_deed card

  place_deed:
    takes: { deed: deed }
    does: build_left deed or build_right deed as street_end asking "Where does {deed} go?"
  build_left:
    takes: { deed: deed }
    text: build at the left end of your street
    does: put deed on my street
  build_right:
    takes: { deed: deed }
    text: build at the right end of your street
    does: move deed to my street

  attach:
    takes: { item: attachment, to host: card }
    text: attach {item} to {host}
    does: move item to attachments of host then shed_extras host

  shed_extras:
    takes: { host: card }
    does: |
      require count of attachments of host > 1
      for each sort in [weapon, horse, attire]
        let alike be attachments of host where sort in keywords
        for each older in alike - last of alike, discard older for the_rules
