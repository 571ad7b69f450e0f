scripts:
  "24145": # La Quema
    kind: goods
    trait: increase value of host by 3
    abilities:
      - timing: shootout
        boots: true
        reinforces: true
        tags: [booting]
        effect: join_posse this_dude then may_boot_one_of opposing_posse
  "24146": # Bluetick
    kind: goods
    abilities: [{ boots: true, effect: ride this_dude to locations where any (dudes_at(it) where wanted) }]
  "24147": # Hawley's Rose
    kind: goods
    grants: [abomination]
    trait: |
      if during(sundown)
        increase influence of host by 1
        if where_is(this) is a deed and any opposing_at(where_is(this)), increase influence of host by 1
  "24148": # Peacemaker
    kind: goods
    abilities:
      - { timing: always, trigger: never make_draw where dude is this_dude }
      - timing: always
        trigger: never take_bullets where dude is this_dude and actor is rival and window is shootout
  "24149": # Bowie Knife
    kind: goods
    plays_in_shootouts: true
    trait: if is_outranged(host), set bullet_bonus of this to 0 otherwise set stud of host to true
  "24151": # Shotgun
    kind: goods
    abilities:
      - timing: shootout
        boots: true
        tags: [hostile, entering_or_leaving]
        effect: ace one of opposing_posse where apparent_value(it) < bullets of this_dude as leaving
  "24154": # Tusk
    kind: goods
    ward: 5
    abilities: [{ timing: always, trigger: after enter_play where card is this_card, effect: draw 1 }]
  "24155": # Mustang
    kind: goods
    abilities: [{ boots: true, effect: ride this_dude to locations }]
  "24156": { kind: goods, trait: set stud of host to true } # Pearl-Handled Revolver
  "24158": # Roan
    kind: goods
    abilities:
      - timing: react
        boots: true
        trigger: instead of boot_to_join where dude is this_dude
        effect: stay_unbooted dude
  "24160": # Winchester Model 1873
    kind: goods
    abilities:
      - timing: shootout
        boots: true
        tags: [stud_or_draw]
        effect: boot this_dude then add_bullets 1 to this_dude then make_stud this_dude
  "24162": # LeMat Revolver
    kind: goods
    trait: |
      if in_force and has_three_pairs(my draw_hand + [last of my discard_pile])
        increase my rank_change by bullets of host
    abilities:
      - { timing: cheatin_resolution, boots: true, effect: raise_rank bullets of this_dude }
      - timing: resolution
        boots: true
        effect: |
          require stud of this_dude and this_dude is my shooter
          lasting end_of_round then put_in_force
  "24163": # Pinto
    kind: goods
    abilities: [{ timing: shootout, boots: true, reinforces: true, effect: join_posse this_dude }]
  "24164": # Flame-Thrower
    kind: goods
    trait: set stud of host to true
    abilities:
      - timing: shootout
        price: 1
        boots: true
        tags: [bullet_change]
        effect: pay_up_to 2 then boost this_card by 1 + extra_paid then punish_losers 1
  "24166": # Ragged Mule
    kind: goods
    abilities:
      - { boots: true, effect: ride this_dude to locations then pay_to_keep this_card }
      - timing: shootout
        boots: true
        reinforces: true
        effect: join_posse this_dude then pay_to_keep this_card
  "24168": # Tin Star
    kind: goods
    grants: [deputy]
    abilities:
      - timing: always
        trigger: never refuse_call_out where leader is this_dude and wanted of target
        text: A wanted dude must accept when this dude calls them out.
  "24169": # Wendy's Teethkickers
    kind: goods
    abilities:
      - timing: react
        boots: true
        trigger: after relocate where sent_home and origin is here and is_opposing(dude)
        effect: lasting end_of_day then add_influence 1 to this_dude then unboot this_dude
  "24170": # Jael's Guile
    kind: goods
    abilities:
      - timing: cheatin_resolution
        boots: true
        tags: [hostile, booting]
        effect: |
          require shooting
          if my_hand_is_cheating, boot this_dude
          repeat 2 times, as rival, boot_or_discard_one_of wanted_first(my_posse)
  "24173": # Buffalo Rifle
    kind: goods
    abilities:
      - timing: shootout
        boots: true
        reinforces: true
        effect: require adjacent(here, battleground) then join_from_afar this_dude
  "24174": # Rapier
    kind: goods
    trait: |
      increase value of host by 1
      if is_outranged(host), set bullet_bonus of this to 0
  "24175": # Yagn's Mechanical Skeleton
    kind: goods
    grants: [gadget]
    abilities:
      - timing: react
        boots: true
        trigger: before disturb where card is this_dude and culprit is rival
        effect: brace this_dude
  "24177": # Guide Horse
    kind: goods
    abilities: [{ boots: true, effect: move_dude this_dude to town_square }]
  "24178": # Soul Cage
    kind: goods
    abilities:
      - timing: cheatin_resolution
        boots: true
        tags: [entering_or_leaving]
        effect: |
          choose dude from (my discard_pile + my boot_hill) where it is a dude and counts_as(it, abomination)
            and cost <= hand_rank of rival and not is_duplicate(it) as from_pile
          enter_play dude at here
          if shooting, join_posse dude
  "24180": # Silver-Weaved Staff
    kind: goods
    abilities:
      - timing: shootout
        boots: true
        tags: [hostile, booting]
        effect: boot one of opposing_gear where it is a spell as attachment
