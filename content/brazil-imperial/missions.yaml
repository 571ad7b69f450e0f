# Each objective met is worth 2 points in Era I, 3 in Era II and 4 in Era III.
cards:
  landfall:
    kind: mission
    name: Landfall
    for_era: 1
    objectives: [{ wants: sawmill, number: 2 }, farm, any_unit]
  sugar_coast:
    kind: mission
    name: Sugar Coast
    for_era: 1
    objectives: [{ wants: cane_field, number: 2 }, sawmill, any_product]
  prospectors:
    kind: mission
    name: Prospectors
    for_era: 1
    objectives: [mine, { wants: era_1_building, number: 4 }, { wants: any_unit, number: 2 }]
  homesteads:
    kind: mission
    name: Homesteads
    for_era: 1
    objectives: [{ wants: farm, number: 2 }, any_painting, its_monarch]
  first_harvest:
    kind: mission
    name: First Harvest
    for_era: 1
    objectives: [{ wants: era_1_building, number: 4 }, any_product, any_unit]
  the_court_arrives:
    kind: mission
    name: The Court Arrives
    for_era: 1
    objectives: [its_monarch, { wants: era_1_building, number: 3 }, any_city]
  timber_trade:
    kind: mission
    name: Timber Trade
    for_era: 1
    objectives: [{ wants: sawmill, number: 2 }, any_product, any_painting]
  cotton_boom:
    kind: mission
    name: Cotton Boom
    for_era: 2
    objectives:
      [{ wants: plantation, number: 2 }, { wants: any_product, number: 2 }, { wants: any_unit, number: 3 }]
  iron_and_fire:
    kind: mission
    name: Iron and Fire
    for_era: 2
    objectives: [{ wants: foundry, number: 2 }, { wants: any_unit, number: 3 }, any_city]
  mule_trains:
    kind: mission
    name: Mule Trains
    for_era: 2
    objectives: [trading_post, { wants: era_2_building, number: 3 }, { wants: any_product, number: 2 }]
  provinces:
    kind: mission
    name: Provinces
    for_era: 2
    objectives: [any_city, { wants: era_2_building, number: 3 }, { wants: any_painting, number: 2 }]
  open_ports:
    kind: mission
    name: Open Ports
    for_era: 2
    objectives: [{ wants: trading_post, number: 2 }, { wants: any_product, number: 3 }, its_monarch]
  the_regency:
    kind: mission
    name: The Regency
    for_era: 2
    objectives: [plantation, foundry, { wants: any_unit, number: 4 }]
  workshops:
    kind: mission
    name: Workshops
    for_era: 2
    objectives: [{ wants: any_product, number: 3 }, { wants: era_2_building, number: 2 }, any_painting]
  enlightenment:
    kind: mission
    name: Enlightenment
    for_era: 3
    objectives: [{ wants: academy, number: 2 }, { wants: any_product, number: 4 }, church]
  faith_and_crown:
    kind: mission
    name: Faith and Crown
    for_era: 3
    objectives: [{ wants: church, number: 2 }, { wants: any_unit, number: 5 }, academy]
  the_railway:
    kind: mission
    name: The Railway
    for_era: 3
    objectives:
      - { wants: era_3_building, number: 3 }
      - { wants: any_product, number: 4 }
      - { wants: any_unit, number: 4 }
  independence:
    kind: mission
    name: Independence
    for_era: 3
    objectives: [{ wants: any_unit, number: 5 }, { wants: era_3_building, number: 3 }, any_city]
  the_exposition:
    kind: mission
    name: The Exposition
    for_era: 3
    objectives: [{ wants: any_product, number: 5 }, academy, church]
  great_cities:
    kind: mission
    name: Great Cities
    for_era: 3
    objectives:
      [{ wants: any_city, number: 2 }, { wants: academy, number: 2 }, { wants: any_unit, number: 4 }]
  golden_age:
    kind: mission
    name: Golden Age
    for_era: 3
    objectives:
      [{ wants: church, number: 2 }, { wants: academy, number: 2 }, { wants: any_product, number: 3 }]
