# Exploration tiles: finds, Expeditions and the Quilombo.
verbs:
  explore:
    takes: { site: hex }
    does: |
      set fog of site to false
      if count of tile_deck = 0, stop
      deal 1 from tile_deck to turned_tile
      let tile be first of turned_tile
      say "{me} explores {site} and finds {tile}."
      if strength of tile > 0, move tile to expedition of site
      otherwise if quilombo of tile, remove tile then change_mission
      otherwise claim tile
  face_expedition:
    takes: { site: hex }
    does: |
      let tile be first of expedition of site
      let might be attack_of(troops of site where garrison = 0)
      if might < strength of tile, back_expedition
      if might + card_power(me) >= strength of tile, claim tile
      otherwise say "{me} falls short of {tile}, which takes strength {strength of tile}."
      move my played to combat_discards
  back_expedition: commit_cards then reveal_cards
  claim:
    takes: { tile: tile }
    does: |
      move tile to my finds
      say "{me} keeps {tile}, worth {points of tile} VP."
      collect gift of tile
      if gold_card of tile, draw_gold_card
      if any my gallery where rewards_exploring, draw_gold_card
  change_mission: |
    let current be first of my missions where for_era = era
    require any current
    move current to my mission_offer
    move next_mission(era) to my mission_offer
    keep_a_mission
    if current in mission_deck, reset current then set met of objectives of current to false
