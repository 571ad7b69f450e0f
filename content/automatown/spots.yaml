spots:
  mask_works:
    name: Mask Works
    district: factory
    tiers:
      - gain 1 low_head + 1 scrap
      - gain 1 medium_head + 1 scrap
      - gain 1 high_head + 2 scrap
  lens_grinder:
    name: Lens Grinder
    district: factory
    tiers:
      - gain 1 low_head then swap 1
      - gain 1 medium_head + 1 scrap then swap 1
      - gain 1 high_head + 1 low_arms then swap 1
  piston_mill:
    name: Piston Mill
    district: factory
    tiers:
      - gain 1 low_arms + 1 scrap
      - gain 1 medium_arms + 1 scrap
      - gain 1 high_arms + 2 scrap
  claw_forge:
    name: Claw Forge
    district: factory
    tiers:
      - gain 1 low_arms then swap 1
      - gain 1 medium_arms + 1 scrap then swap 1
      - gain 1 high_arms + 1 low_torso then swap 1
  boiler_shop:
    name: Boiler Shop
    district: factory
    tiers:
      - gain 1 low_torso + 1 scrap
      - gain 1 medium_torso + 1 scrap
      - gain 1 high_torso + 2 scrap
  plate_press:
    name: Plate Press
    district: factory
    tiers:
      - gain 1 low_torso then swap 1
      - gain 1 medium_torso + 1 scrap then swap 1
      - gain 1 high_torso + 1 low_feet then swap 1
  wheelwright:
    name: Wheelwright
    district: factory
    tiers:
      - gain 1 low_feet + 1 scrap
      - gain 1 medium_feet + 1 scrap
      - gain 1 high_feet + 2 scrap
  tread_foundry:
    name: Tread Foundry
    district: factory
    tiers:
      - gain 1 low_feet then swap 1
      - gain 1 medium_feet + 1 scrap then swap 1
      - gain 1 high_feet + 1 low_head then swap 1
  city_dump:
    name: City Dump
    district: junkyard
    tiers:
      - gain 2 scrap
      - gain 2 scrap then take 1 from medium_parts
      - gain 3 scrap then take 1 from high_parts
  train_wreck:
    name: Train Wreck
    district: junkyard
    tiers:
      - gain 1 scrap then upgrade 1
      - gain 3 scrap then upgrade 1
      - gain 3 scrap then upgrade 3
  lost_property:
    name: Lost Property
    district: junkyard
    tiers:
      - take 1 from low_parts
      - take 2 from low_parts
      - take 3 from low_parts then gain 1 scrap
  museum_cellar:
    name: Museum Cellar
    district: junkyard
    tiers:
      - take 1 from low_parts
      - take 1 from medium_parts then gain 1 scrap
      - take 1 from high_parts then gain 2 scrap
  tinkers_bench:
    name: Tinker's Bench
    district: workshop
    tiers:
      - upgrade 1 then swap 1
      - upgrade 3 then swap 1
      - upgrade 4 then swap 1
  clockmaker:
    name: Clockmaker
    district: workshop
    tiers:
      - upgrade 1 then swap 2
      - take 1 from low_parts then upgrade 1
      - take 1 from low_parts then upgrade 2
  night_school:
    name: Night School
    district: workshop
    tiers:
      - upgrade 1 or draw_blueprint
      - gain 1 scrap then draw_blueprint
      - take 1 from low_parts then take_blueprint
  chop_shop:
    name: Chop Shop
    district: workshop
    tiers:
      - take 1 from low_parts then swap 1
      - take 1 from medium_parts then swap 1
      - take 1 from high_parts then swap 2
  swap_meet:
    name: Swap Meet
    district: market
    tiers:
      - gain 1 scrap then swap 2
      - gain 2 scrap then swap 3 then upgrade 1
      - take 2 from medium_parts then swap 3
  hat_fence:
    name: Hat Fence
    district: market
    tiers:
      - trade 1 scrap for 1 low_head + 1 low_feet
      - trade 1 scrap for 1 medium_head + 1 low_feet
      - trade 2 scrap for 1 high_head + 1 high_feet
  arms_dealer:
    name: Arms Dealer
    district: market
    tiers:
      - trade 1 scrap for 1 low_arms + 1 low_torso
      - trade 1 scrap for 1 medium_arms + 1 low_torso
      - trade 2 scrap for 1 high_arms + 1 high_torso
  pawnbroker:
    name: Pawnbroker
    district: market
    tiers:
      - trade 1 scrap for 1 low_torso + 1 low_feet
      - trade 1 scrap for 1 medium_torso + 1 medium_feet
      - trade 2 scrap for 1 high_torso + 1 high_feet
  smugglers_dock:
    name: Smugglers' Dock
    district: market
    tiers:
      - trade 1 scrap for 1 low_head + 1 low_arms
      - trade 2 scrap for 1 low_head + 1 low_arms + 1 low_feet
      - trade 2 scrap for 1 low_head + 1 medium_arms + 1 low_torso + 1 low_feet
