scripts:
  "24014": # Randall
    kind: dude
    trait: if (count of my_locations where in_town(it)) >= 3, increase my hand_size by 1
  "24015": # Asakichi Cooke
    kind: dude
    abilities:
      - effect: |
          require any my hand and can move_one_of companions(this_dude) to locations
          discard_cards 1 then move_one_of companions(this_dude) to locations
  "24016": # Natalya
    kind: dude
    abilities:
      - timing: always
        trigger: before produce where actor is dealer and my ghost_rock < ghost_rock of rival and here is a deed
        effect: |
          increase production of this_dude by production of here until end_of_production
          set production of here to 0 until end_of_production
  "24017": # Xui Yin Chen
    kind: dude
    abilities:
      - timing: shootout
        boots: true
        tags: [stud_or_draw]
        effect: for each dude in my_posse, make_stud dude then add_influence 1 to dude
  "24019": # Emre, The Turkish Bear (Exp.1)
    kind: dude
    abilities:
      - timing: react
        repeats: true
        trigger: after carry_out where shooting and performed(ability, this_dude, technique)
        effect: once_a_shootout then draw 1 then add_bullets 1 to this_dude
  "24020": # Yunxu Jiang
    kind: dude
    trait: |
      if is_shooting(this) and is_mine(battleground)
        increase bullets of (my_posse - this) by 1
        increase value of (my_posse - this) by 1
  "24024": # Stevie Lyndon
    kind: dude
    favours: [hymn]
    trait: if attempting(hymn), increase skill of this by 4
  "24025": # Hao-T'e Zui, The Mad Monk
    kind: dude
    anywhere: if in_hand and plays_as("Anarchists"), decrease cost of this by count of my_locations
    abilities:
      - timing: shootout
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: discard one of opposing_gear where it is a goods as attachment

  "24026": # Irving Patterson
    kind: dude
    abilities:
      - { timing: always, trigger: after join_posse where dude is this_dude, effect: gain 1 ghost_rock }
  "24027": # Arnold Stewart
    kind: dude
    abilities:
      - effect: |
          boot one of gear(this_dude, gadget) as attachment then mill 5
          require any with_keyword(just_discarded, out_of_town)
          may boot this_dude then take_one_of with_keyword(just_discarded, out_of_town)
  "24028": # Chuan "Jen" Qí
    kind: dude
    favours: [horse, gadget]
    trait: |
      if carries(this, horse), increase influence of this by 1
      if carries(this, gadget), increase bullets of this by 2
  "24029": # Seamus O'Toole
    kind: dude
    abilities:
      - timing: shootout
        tags: [bullet_change]
        effect: |
          choose dude from my_posse where any with_keyword(gear(it, weapon), gadget) as bonus
          pull
          if pull_suit is clubs, make_draw dude then take_bullets bullets of dude from dude
          otherwise boost first of gear(dude, weapon) by 2
  "24030": # Diego Linares
    kind: dude
    trait: if attempting(horse) or attempting(sidekick), increase skill of this by 4
  "24032": # Jon Longstride
    kind: dude
    favours: [horse]
    abilities:
      - { tags: [booting], effect: "refresh_one_of gear(this_dude, horse)" }
  "24033": # Lane Healey
    kind: dude
    favours: [horse]
    trait: if carries(this, horse), increase bullets of this by 2 then decrease upkeep of this by 1
  "24035": # Maggie Harris
    kind: dude
    abilities:
      - job: true
        boots: true
        tags: [entering_or_leaving]
        effect: |
          run_job one of (in_town_locations - here) by this_dude as destination
          if the_job_succeeds, play_from with_keyword(my discard_pile, horse) with 1
  "24036": # Buckin' Billy Ballard
    kind: dude
    favours: [horse]
    trait: if carries(this, horse), increase bullets of this by 1 then increase influence of this by 1
    abilities:
      - timing: noon_or_shootout
        tags: [booting]
        effect: boot one of gear(this_dude, horse) as attachment then draw 1 then may_boot_one_of in_reach(dudes_at(here))
  "24037": # POST-A-TRON
    kind: dude
    starts_uninvented: true
    abilities:
      - { boots: true, effect: require here is town_square then gain 3 ghost_rock }
      - { timing: always, trigger: after begin_game, effect: invent_in_play this_card }

  "24039": # Landon Grimes
    kind: dude
    abilities:
      - timing: shootout
        effect: join_posse one of reserves where counts_as(it, abomination) or counts_as(it, huckster) as posse
  "24040": # Pagliaccio
    kind: dude
    abilities:
      - timing: shootout
        boots: true
        tags: [hostile, bullet_change]
        effect: choose target from opposing_posse as penalty then take_bullets 1 from target then take_value 1 from target
  "24042": { kind: dude, extra_cover: 2 } # The Brute
  "24043": { kind: dude, also_invents: mystical } # Valeria Batten
  "24045": # Bobo
    kind: dude
    trait: increase bullets of this by highest skill of with_keyword(all_dudes, huckster)
  "24046": # Alan Campbell
    kind: dude
    abilities:
      - tags: [hostile]
        effect: call_out one of (opposing_at(here) where influence = 0) by this_dude as mark
  "24047": # Sylvester Heath
    kind: dude
    favours: [hex, mystical]
    abilities:
      - effect: |
          boot one of attachments of this_dude where counts_as(it, hex) or (it is a goods and counts_as(it, mystical)) as attachment
          ride this_dude to in_town_locations

  "24052": # Alexander Sequoia
    kind: dude
    trait: if location of this is town_square, increase my nightfall_discards by 1
    abilities: [{ tags: [booting], effect: require here is town_square then unboot this_dude }]
  "24053": # Mazatl
    kind: dude
    abilities:
      - effect: ride this_dude to locations where carries(it, totem)
  "24056": # The Mixer
    kind: dude
    abilities: [{ timing: shootout, effect: steady one of both_posses as bonus }]
  "24058": # Enapay
    kind: dude
    trait: if during(high_noon), increase influence of this by 2
    abilities:
      - boots: true
        effect: add_influence 1 to one of (dudes_at(here) - this_dude) as bonus
  "24059": # Francisco Rosales
    kind: dude
    abilities:
      - job: true
        boots: true
        tags: [entering_or_leaving]
        effect: |
          run_job town_square by this_dude
          if the_job_succeeds, play_from (my discard_pile where counts_as(it, sidekick) or counts_as(it, horse)) with 2
  "24060": # Zachary Deloria
    kind: dude
    trait: |
      if location of this is town_square, increase influence of this by 1
      if plays_as("First Peoples"), increase bullets of this by highest influence of mine_at(location of this)
  "24064": # Eagle Woman That All Look At
    kind: dude
    anywhere: if in_hand and plays_as("First Peoples"), decrease cost of this by highest influence of my_dudes
    abilities:
      - timing: noon_or_shootout
        repeats: true
        reinforces: true
        effect: |
          choose shaman from in_reach(borrowers(shaman)) where can bring this_dude to location
            and can boot one of gear_at(location, spirit) as bonus
          borrow shaman then boot one of gear_at(location of shaman, spirit) as attachment
          bring this_dude to location of shaman then may_boot_one_of in_reach(dudes_at(location of shaman))
      # She has been paid for by the best influence; a lesser guide costs the difference.
      - timing: always
        trigger: after enter_play where card is this_card and plays_as("First Peoples")
        effect: |
          let best be highest influence of (my_dudes - this_dude)
          may choose guide from my_dudes where is_out(it) and best - influence <= my ghost_rock as bonus
            then pay (best - influence of guide) ghost_rock then set location of this_dude to location of guide

  "24066": # Philip Swinford
    kind: dude
    abilities:
      - timing: always
        trigger: after reveal_hand where actor is rival and rival_is_cheating and my_hand_is_legal and any my hand
        effect: may discard_cards 1 then draw 1
  "24067": # Tommy Harden
    kind: dude
    abilities:
      - timing: always
        trigger: after reveal_hand where actor is rival and rival_is_cheating and is_shooting(this_dude)
        effect: if my_hand_is_legal, raise_rank 2 otherwise raise_rank 1
  "24070": # Erik Samson
    kind: dude
    favours: [mystical, melee]
    trait: |
      if any (gear(this, mystical) where it is a goods), increase influence of this by 1
      if any with_keyword(gear(this, weapon), melee), set stud of this to true
  "24071": # "Thunder Boy" Nabbe
    kind: dude
    abilities:
      - timing: shootout
        repeats: true
        tags: [stud_or_draw]
        effect: |
          require facing_outlaws then once_a_shootout
          add_bullets influence of this_dude to this_dude then make_stud this_dude
  "24073": # Judge Harry Somerset (Exp.1)
    kind: dude
    never_starts: true
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose outlaw from all_dudes where wanted as mark
          start_job outlaw by this_dude then summon_to_posse gunslinger with true then finish_job
          if the_job_succeeds, discard outlaw
  "24076": # Hattie DeLorre
    kind: dude
    abilities:
      - timing: shootout
        tags: [hostile, bullet_change]
        effect: take_bullets 3 from one of opposing_posse where wanted as penalty
  "24077": # Bass Reeves
    kind: dude
    anywhere: if in_hand and plays_as("Law Dogs"), decrease cost of this by count of opposing_dudes where wanted
    abilities:
      - tags: [hostile, booting]
        effect: |
          require not booted of this_dude
          (boot one of dudes_near(here) where wanted as penalty)
            or (call_out one of (opposing_near(here) where wanted) by this_dude as mark) as effect
      - timing: always
        trigger: after reveal_hand where actor is rival and rival_is_cheating and is_shooting(this_dude)
        effect: if my_hand_is_legal, raise_rank 1

  "24078": # Allie Hensman
    kind: dude
    abilities: [{ boots: true, effect: require here is town_square then award_control this_dude }]
  "24079": # Ike Clanton
    kind: dude
    abilities:
      - boots: true
        effect: choose site from deeds as deed then set rowdy of site to true until end_of_production
  "24081": # Lawrence Blackwood
    kind: dude
    trait: if in_force, increase control of this by 1
    abilities:
      - { boots: true, effect: require is_squatting(this_dude) then put_in_force }
      - timing: always
        trigger: after relocate where dude is this_dude and in_force(dude)
        effect: end_effect
  "24082": # Miranda Clarke
    kind: dude
    trait: |
      if control of this > 0, increase influence of this by 1
      if bounty of this >= 2, increase bullets of this by 2
  "24085": # Baker Andrews
    kind: dude
    abilities:
      - timing: resolution
        effect: require my_hand_is_cheating then add_bounty this_dude then raise_rank 1
  "24086": # Dave "Slim" Gorman
    kind: dude
    favours: [hex]
    abilities:
      - timing: react
        trigger: after carry_out where window is shootout and performed(ability, this_dude, hex) and succeeded
        tags: [stud_or_draw]
        text: After this dude succeeds with a Hex in a shootout, discard it, and both posses are draws this round.
        effect: |
          discard whole of ability then lasting end_of_round
          for each dude in posse of players, make_draw dude
  "24090": # Jessica Patchett
    kind: dude
    anywhere: if in_hand and plays_as("Outlaws"), decrease cost of this by count of my_dudes where wanted
    abilities:
      - job: true
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: |
          choose target from opposing_dudes where bullets = highest bullets of opposing_dudes as mark
          run_job target by this_dude
          if the_job_succeeds, ace target

  "24091": # Walter Jameson
    kind: dude
    trait: if is_squatting(this), increase influence of this by 1
  "24093": # Ramiro Mendoza
    kind: dude
    abilities:
      - { timing: always, trigger: after join_posse where dude is this_dude, effect: pay_to_keep dude }
  "24094": # Rattler Young 'Un
    kind: dude
    rowdy: true
    abilities:
      - timing: shootout
        tags: [stud_or_draw]
        effect: require opposing_posse_size = 1 then make_stud this_dude
  "24095": # "Mahogany" Jackson
    kind: dude
    abilities: [{ timing: always, trigger: after join_posse where dude is this_dude, effect: mill 2 }]
  "24100": # Angela Payne
    kind: dude
    abilities: [{ boots: true, effect: require is_squatting(this_dude) then gain 2 ghost_rock }]
  "24103": # Jacqueline Isham
    kind: dude
    abilities:
      - timing: always
        trigger: after join_posse where dude is this_dude and attacker is rival
        effect: lasting end_of_shootout then make_stud dude
