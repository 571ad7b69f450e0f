scripts:
  "24205": # Spirit Dance
    kind: spell
    abilities:
      - timing: shootout
        difficulty: 10
        boots: true
        tags: [entering_or_leaving]
        effect: summon_to_posse gunslinger
  "24206": # Red Horse's Tail
    kind: spell
    abilities:
      - boots: true
        tags: [hostile, booting, local]
        effect: |
          choose target from dudes_at(here) where not booted as penalty
          cast apparent_value(target)
          if succeeded, boot target
      - timing: shootout
        boots: true
        tags: [hostile, booting, local]
        effect: |
          choose target from opposing_posse as penalty
          cast apparent_grit(target)
          if succeeded, send_home target
  "24207": # Spirit Trail
    kind: spell
    linked: true
    trait: set linked of host to true
    abilities:
      - { difficulty: 6, boots: true, tags: [local], effect: move_one_of mine_at(here) to locations }
  "24208": # Many Speak As One
    kind: spell
    abilities:
      - { difficulty: 9, boots: true, tags: [entering_or_leaving], effect: summon ancestor_spirit at here }
  "24210": # Fire of Nanahbozho
    kind: spell
    deeds_only: true
    grants: [holy_ground]
    trait: if is_first_of_its_name(this), increase skill of (dudes_at(host) where counts_as(it, shaman)) by 2
    abilities:
      - timing: noon_or_shootout
        difficulty: 10
        boots: true
        tags: [booting, local]
        effect: |
          choose dude from in_reach(dudes_near(here)) where booted and location is a deed as bonus
          unboot dude
          if location of dude is here, play_again
