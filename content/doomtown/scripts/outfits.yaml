scripts:
  "24001": # 108 Gracious Gifts
    kind: outfit
    trait: if my ghost_rock <= ghost_rock of rival, increase my nightfall_discards by 1
    abilities: [{ price: 2, boots: true, tags: [booting], effect: unboot one of my_dudes as bonus }]

  "24004": # Morgan Regulators
    kind: outfit
    trait: if during(sundown) and shootouts_today = 0, set influence_limit to 5
    abilities:
      - boots: true
        effect: |
          choose dude from my_dudes where location is not town_square as mover
          move_dude dude to town_square
          if carries(dude, horse), unboot dude

  "24005": # Encroaching Darkness
    kind: outfit
    trait: if not in_force, decrease cost of with_keyword(my hand, abomination) by 1
    abilities:
      - boots: true
        tags: [hostile]
        effect: |
          choose dude from my_dudes where not booted and any outvalued_by(it) as penalty
          boot dude
          choose target from outvalued_by(dude) as penalty
          take_influence 1 from target
          if counts_as(dude, abomination), take_bullets 1 from target
      - timing: always
        trigger: before enter_play where card in my hand and counts_as(card, abomination)
        effect: lasting end_of_day then put_in_force

  "24008": # The Spiritual Society
    kind: outfit
    abilities:
      - boots: true
        tags: [hostile, booting]
        effect: |
          choose dude from my_dudes where not booted and can boot one of outranked_by(it) as penalty
          boot dude then boot one of outranked_by(dude) as penalty
      - timing: always
        trigger: after refill_hand where actor is me
        effect: if total influence of mine_at(town_square) >= total influence of opposing_at(town_square), draw 1

  "24009": # Law Dogs
    kind: outfit
    abilities:
      - boots: true
        tags: [hostile]
        effect: |
          choose target from all_dudes where influence < total influence of my_ready_dudes as bounty
          boot_influence influence of target + 1 then add_bounty target

  "24012": # The Sloane Gang
    kind: outfit
    abilities:
      - { boots: true, effect: boot_a_claimant mine_at(town_square) for this_card }
      - timing: always
        trigger: before nightfall_discard where actor is me and location of noted_dude is town_square
        effect: |
          if control of noted_dude > 0, gain 1 ghost_rock
          otherwise award_control noted_dude or gain 1 ghost_rock as effect
