scripts:
  "24105": # The Mayor's Office
    kind: deed
    abilities:
      - boots: true
        tags: [hostile, local]
        effect: |
          (take_influence 1 from one of dudes_near(here) as penalty)
            or (add_influence 1 to one of dudes_near(here) as bonus) as effect
  "24109": # Pettigrew's Pawnshop
    kind: deed
    abilities:
      - timing: always
        trigger: after enter_play where card is a goods and not counts_as(card, gadget)
        effect: gain 1 ghost_rock
  "24110": # Hustings
    kind: deed
    trait: decrease influence of (opposing_dudes where booted and is_home(it)) by 1
  "24111": # The Orphanage
    kind: deed
    abilities:
      - boots: true
        text: Until the next production is over, each deed worth 2 or more control loses 1 and produces 2 more.
        effect: |
          require any deeds where control >= 2
          for each site in deeds where control >= 2
            decrease control of site by 1 until end_of_production
            increase production of site by 2 until end_of_production
  "24112": # Yan Li's Tailoring
    kind: deed
    abilities: [{ boots: true, effect: add_influence 1 to one of all_dudes as bonus }]
  "24113": # B & B Attorneys
    kind: deed
    abilities:
      - boots: true
        tags: [hostile]
        effect: |
          (add_bounty one of all_dudes where wanted as bounty)
            or (cut_bounty one of all_dudes where wanted as bonus) as effect
  "24114": # Clanton Ranch
    kind: deed
    abilities: [{ boots: true, effect: require dealer is not me then gain 1 ghost_rock }]
  "24115": { kind: deed, rowdy: true } # Dead Dog Tavern
  "24116": # Charlie's Place
    kind: deed
    abilities:
      - boots: true
        tags: [hostile, bullet_change, local]
        effect: |
          (take_bullets 2 from one of dudes_at(here) as penalty)
            or (add_bullets 2 to one of dudes_at(here) as bonus) as effect
  "24117": # Long Strides Ranch
    kind: deed
    trait: if horses_of(my_dudes) >= 2, increase production of this by 2
    abilities:
      - { boots: true, tags: [entering_or_leaving], effect: "play_from with_keyword(my hand, horse) with 2" }
  "24118": # Shane & Graves Security
    kind: deed
    abilities:
      - timing: shootout
        boots: true
        tags: [entering_or_leaving]
        effect: require battleground is a deed and nearby(battleground, here) then summon_to_posse gunslinger
  "24119": { kind: deed, trait: increase my nightfall_discards by 1 } # Killer Bunnies Casino
  "24120": { kind: deed, spell_discount: 1 } # Mount Moriah Cemetery
  "24121": # Nickel Night Inn
    kind: deed
    abilities:
      - boots: true
        tags: [hostile, booting, local]
        effect: boot one of dudes_near(here) where apparent_value(it) <= 3 as penalty
  "24122": # Cattle Market
    kind: deed
    trait: |
      if any with_keyword(locations - this, ranch), increase control of this by 1
      increase value of dudes_at(this) by 3
  "24123": # Hunter Protections
    kind: deed
    abilities:
      - boots: true
        tags: [local]
        effect: |
          choose dude from mine_at(here) where not booted and control = 0 as control
          boot dude then add_bounty dude by 2 then award_control dude
  "24124": # Sherman Mortgage
    kind: deed
    trait: |
      if not booted of this
        increase cost of (hand of rival where it is a deed) by (count of deeds where owner is rival) / 4
    abilities: [{ timing: always, trigger: after begin_shootout, effect: boot this_card }]
  "24125": # Circle M Ranch
    kind: deed
    abilities: [{ boots: true, effect: require count of my hand <= 3 then draw 1 }]
  "24126": # The Gomorra Gazette
    kind: deed
    abilities:
      - timing: react
        boots: true
        trigger: after add_bounty where is_opposing(dude) and influence of dude > 0
        effect: gain (influence of dude) ghost_rock
  "24128": # Epidemic Laboratory
    kind: deed
    abilities:
      - job: true
        boots: true
        needs: [huckster, blessed, shaman, mad_scientist]
        effect: |
          run_job this_card by this_dude
          if the_job_succeeds, award_control this_card then increase production of this_card by 1
  "24129": # Old Marge's Manor
    kind: deed
    war_chest: true
    abilities:
      - { boots: true, effect: increase stash of this_card by 1 }
      - timing: react
        boots: true
        trigger: before begin_turn where actor is me
        effect: gather_stash my_cards - this_card to this_card
  "24130": # Surveyor's Office
    kind: deed
    adjacent_to_every: out_of_town
    abilities: [{ boots: true, tags: [local], effect: move_one_of mine_at(here) to next_to(here) }]
  "24135": # Hellstromme Plant #9
    kind: deed
    abilities:
      - timing: noon_or_shootout
        price: 1
        boots: true
        tags: [booting]
        effect: |
          refresh_one_of attachments of (in_reach(my_dudes) where owner is me)
            where counts_as(it, horse) or counts_as(it, gadget)
  "24136": # Huntsmen's Society
    kind: deed
    trait: increase upkeep_relief of (my_dudes where nearby(location, this) and value >= 10) by 1
  "24137": # Cliff's #4 Saloon
    kind: deed
    abilities:
      - boots: true
        tags: [stud_or_draw, local]
        effect: make_stud one of my_dudes where nearby(location, here) and is_mine(location) as bonus
  "24140": # "Open Wound"
    kind: deed
    linked: true
    abilities:
      - { repeats: true, price: 1, tags: [local], effect: move_one_of mine_at(here) to next_to(here) }
  "24141": # Railroad Station
    kind: deed
    abilities: [{ boots: true, tags: [local], effect: move_one_of mine_at(here) to locations }]
  "24142": # The Whateley Estate
    kind: deed
    abilities:
      - boots: true
        effect: move (one of my boot_hill where it is not a dude) to my discard_pile as from_pile
      - timing: react
        for_owner: true
        boots: true
        trigger: after relocate where goal is this_card
        tags: [hostile, booting, local]
        effect: boot dude
