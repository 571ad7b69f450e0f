mod: { name: Kept, for: automatown }
cards:
  tin_sentry:
    kind: blueprint
    name: Tin Sentry
    cost: 1 low_head + 1 low_arms + 1 medium_torso + 1 high_feet
    strength: 2
    ability: gain 2 scrap
  rust_bucket: { strength: 3 }
  colossus_of_main_street: { remove: true }
spots:
  scrapyard:
    name: Scrapyard
    tiers:
      - gain 2 scrap
      - gain 4 scrap
      - gain 5 scrap then upgrade 1
priorities:
  goal:
    by:
      edit:
        - { insert: highest workers }
