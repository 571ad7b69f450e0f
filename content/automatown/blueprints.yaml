cards:
  errand_boy:
    kind: blueprint
    name: Errand Boy
    cost: 1 low_head + 1 low_arms + 1 low_torso + 1 low_feet
    strength: 1
    ability: require stayed_home then take 1 from medium_parts
  rust_bucket:
    kind: blueprint
    name: Rust Bucket
    cost: 1 low_head + 1 low_arms + 1 low_torso + 1 low_feet
    strength: 2
    ability: require outgunned then take 2 from low_parts
  penny_juggler:
    kind: blueprint
    name: Penny Juggler
    cost: 1 medium_head + 1 low_arms + 1 low_torso + 1 low_feet
    strength: 2
    ability: take 1 from low_parts then swap 1
  gutter_crawler:
    kind: blueprint
    name: Gutter Crawler
    cost: 1 low_head + 1 low_arms + 1 low_torso + 1 medium_feet
    strength: 2
    ability: require placed_in(junkyard) then take 1 from high_parts
  kettle_page:
    kind: blueprint
    name: Kettle Page
    cost: 1 low_head + 1 low_arms + 1 medium_torso + 1 low_feet
    strength: 2
    ability: require outgunned then take 1 from high_parts
  wind_up_twins:
    kind: blueprint
    name: Wind-up Twins
    cost: 1 low_head + 1 medium_arms + 1 low_torso + 1 medium_feet
    strength: 2
    workers: 2
    ability: require outgunned then gain 1 scrap then upgrade 2
  brass_apprentice:
    kind: blueprint
    name: Brass Apprentice
    cost: 1 medium_head + 1 medium_arms + 1 medium_torso + 1 low_feet
    strength: 3
    ability: gain 1 scrap then upgrade 1
  shop_steward:
    kind: blueprint
    name: Shop Steward
    cost: 1 low_head + 1 medium_arms + 1 medium_torso + 1 low_feet
    strength: 3
    ability: require placed_in(factory) then take 1 from low_parts
  alley_bruiser:
    kind: blueprint
    name: Alley Bruiser
    cost: 1 low_head + 1 medium_arms + 1 low_torso + 1 low_feet
    strength: 3
    ability: require outgunned then take 1 from medium_parts
  market_crier:
    kind: blueprint
    name: Market Crier
    cost: 1 medium_head + 1 low_arms + 1 low_torso + 1 medium_feet
    strength: 3
    ability: require placed_in(market) then take 2 from low_parts
  doll_maker:
    kind: blueprint
    name: Doll Maker
    cost: 1 high_head + 1 low_arms + 1 medium_torso + 1 low_feet
    strength: 3
    ability: gain 1 medium_head
  spider_mechanic:
    kind: blueprint
    name: Spider Mechanic
    cost: 1 low_head + 1 high_arms + 1 medium_torso + 1 low_feet
    strength: 3
    ability: gain 1 medium_arms
  walking_furnace:
    kind: blueprint
    name: Walking Furnace
    cost: 1 medium_head + 1 low_arms + 1 high_torso + 1 low_feet
    strength: 3
    ability: gain 1 medium_torso
  cobbler_bot:
    kind: blueprint
    name: Cobbler Bot
    cost: 1 low_head + 1 medium_arms + 1 low_torso + 1 high_feet
    strength: 3
    ability: gain 1 medium_feet
  iron_doorman:
    kind: blueprint
    name: Iron Doorman
    cost: 1 low_head + 1 medium_arms + 1 medium_torso + 1 medium_feet
    strength: 4
    ability: require outgunned then take 1 from low_parts
  bench_hand:
    kind: blueprint
    name: Bench Hand
    cost: 1 medium_head + 1 low_arms + 1 medium_torso + 1 low_feet
    strength: 3
    ability: require placed_in(workshop) then take 1 from medium_parts
  scrap_smelter:
    kind: blueprint
    name: Scrap Smelter
    cost: 1 low_head + 1 low_arms + 1 high_torso + 1 medium_feet
    strength: 3
    ability: pay 1 scrap then take 1 from medium_parts
  gang_foreman:
    kind: blueprint
    name: Gang Foreman
    cost: 1 medium_head + 1 medium_arms + 1 medium_torso + 1 medium_feet
    strength: 3
    ability: require placed_at_least(2) then take 1 from high_parts
  card_sharp:
    kind: blueprint
    name: Card Sharp
    cost: 1 high_head + 1 high_arms + 1 medium_torso + 1 low_feet
    strength: 4
    ability: take 1 from low_parts then swap 2
  patent_thief:
    kind: blueprint
    name: Patent Thief
    cost: 1 high_head + 1 low_arms + 1 low_torso + 1 medium_feet
    strength: 3
    ability: require placed_in(workshop) then draw_blueprint
  steam_gorilla:
    kind: blueprint
    name: Steam Gorilla
    cost: 1 low_head + 1 high_arms + 1 high_torso + 1 low_feet
    strength: 4
  magpie_drone:
    kind: blueprint
    name: Magpie Drone
    cost: 1 high_head + 1 medium_arms + 1 low_torso + 1 high_feet
    strength: 4
    ability: gain 1 scrap or upgrade 1
  chain_gang:
    kind: blueprint
    name: Chain Gang
    cost: 1 medium_head + 1 low_arms + 1 medium_torso + 1 medium_feet
    strength: 3
    workers: 2
    ability: require stayed_home then gain 2 scrap
  copper_alchemist:
    kind: blueprint
    name: Copper Alchemist
    cost: 1 high_head + 1 medium_arms + 1 medium_torso + 1 medium_feet
    strength: 4
    ability: require placed_in(junkyard) then swap 1 then upgrade 1
  rag_collector:
    kind: blueprint
    name: Rag Collector
    cost: 1 medium_head + 1 low_arms + 1 high_torso + 1 high_feet
    strength: 4
    ability: if robots_owned >= 4, gain 2 scrap otherwise gain 1 scrap
  vault_breaker:
    kind: blueprint
    name: Vault Breaker
    cost: 1 medium_head + 1 high_arms + 1 low_torso + 1 high_feet
    strength: 4
    ability: require placed_at_least(3) then gain 2 scrap
  clockwork_countess:
    kind: blueprint
    name: Clockwork Countess
    cost: 1 high_head + 1 medium_arms + 1 high_torso + 1 medium_feet
    strength: 4
    ability: upgrade 2
  siege_walker:
    kind: blueprint
    name: Siege Walker
    cost: 1 medium_head + 1 high_arms + 1 high_torso + 1 medium_feet
    strength: 4
    workers: 2
    ability: require outgunned then take 2 from medium_parts
  difference_engine:
    kind: blueprint
    name: Difference Engine
    cost: 1 high_head + 1 high_arms + 1 high_torso + 1 low_feet
    strength: 4
    ability: take 1 from medium_parts
  colossus_of_main_street:
    kind: blueprint
    name: Colossus of Main Street
    cost: 1 high_head + 1 high_arms + 1 high_torso + 1 high_feet
    strength: 4
    workers: 2
    ability: take 1 from high_parts
