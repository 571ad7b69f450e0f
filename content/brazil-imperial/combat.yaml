expressions:
  may_enter:
    takes: { site: hex }
    is: not (impassable_capitals and building of site is a capital_tile and builder of site is not me)
  defender_of:
    takes: { site: hex }
    is: occupier of site if any troops of site otherwise controller of site
  is_hostile: { takes: { site: hex }, is: any defender_of(site) and defender_of(site) is not me }
  on_guard: { takes: { who: player }, is: marker of who is harbour or marker of who is trade }
  attack_of:
    takes: { party: list of unit }
    is: total strength of party + total attack of my gallery + (1 if on_guard(me) otherwise 0)
  defence_of:
    takes: { site: hex, who: player }
    is: >
      force of site + total defence of gallery of who + (2 if on_guard(who) and any troops of site otherwise 0)
      + (walls_of(site) if builder of site is who otherwise 0)
  walls_of:
    takes: { site: hex }
    is: defence of building of site + total guards of (palaces of builder of site where per is building of site)
  # The Autômato holds no resources, so a Camp card gives it nothing.
  card_power:
    takes: { who: player }
    is: >
      total power of played of who + count of (played of who where trick is camp)
      * min(4, wood of who + cane of who + coffee of who + cotton of who)

verbs:
  lead_troops:
    takes: { origin: hex, to target: hex }
    does: |
      choose party_size from reversed of numbers(1, count of troops of origin)
        asking "How many units go? The strongest lead."
      # Those who stay lie down for a moment, weakest first.
      repeat count of troops of origin - party_size times
        set garrison of best(troops of origin where garrison = 0, weakest_unit) to 1
      let party be troops of origin where garrison = 0
      set garrison of troops of origin to 0
      advance party to target
      if my fought, as each of rivals, count_cards

  # The Autômato calls this within a step, where any failure would undo the whole march: hence no `require`.
  advance:
    takes: { party: list of unit, to target: hex }
    does: |
      let origin be post of first of party
      say "{me} moves {party} from {origin} to {target}."
      set my fought to is_hostile(target)
      if my fought, fight party for target
      let survivors be party where any post
      set post of survivors to target
      move survivors to troops of target
      if no troops of origin and any building of origin, hand_over origin to builder of origin
      if any survivors
        hand_over target to me
        if fog of target, explore target
        if any expedition of target, face_expedition target

  fight:
    takes: { party: list of unit, for site: hex }
    does: |
      let attacker be me
      let defender be defender_of(site)
      say "{attacker} attacks {defender} on {site}: {attack_of(party)} against {defence_of(site, defender)} before cards."
      # People commit their cards before the Autômato does.
      as each of ([attacker, defender] where it in people) + [attacker, defender], commit_cards
      as each of [attacker, defender], reveal_cards
      let assault be attack_of(party) + card_power(attacker)
      let resistance be defence_of(site, defender) + card_power(defender)
      let victor be attacker if assault > resistance otherwise defender
      say "{victor} wins the combat: attack {assault}, defence {resistance}."
      as victor, if any my gallery where rewards_winning, draw_gold_card
      as (defender if victor is attacker otherwise attacker)
        if any my played where trick is surrender, collect 2 gold
        withdraw (party if me is attacker otherwise troops of site)
      move played of players to combat_discards

  commit_cards: |
    may repeat 3 times
      choose card from my combat_hand as combat_card asking "Play a Combat card?"
      move card to my committed
  reveal_cards: |
    move my committed to my played
    for each card in my played, say "{me} reveals {card}."
  withdraw:
    takes: { beaten: list of unit }
    does: |
      set post of beaten to nothing
      set garrison of beaten to 0
      move beaten to my barracks
      if any beaten, say "{me} loses {beaten}."
  # Only the Autômato keeps a count.
  count_cards: stop

  # A building's goods go with it.
  hand_over:
    takes: { site: hex, to taker: player }
    does: |
      if no building of site or controller of site is taker, stop
      if goods of site > 0
        as controller of site, lose goods of site * makes of building of site
        if taker is an automa, set goods of site to 0
        otherwise as taker, gain goods of site * makes of building of site
      set controller of site to taker
      if taker is builder of site, say "{taker} has {building of site} on {site} back."
      otherwise say "{taker} seizes {building of site} on {site}."
