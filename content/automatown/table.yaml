enums:
  part: [head, arms, torso, feet]
  district: [factory, junkyard, workshop, market]

kinds:
  game:
    fields:
      round: { type: number, default: 1 }
      start_player: player
      last_round: flag
      ending: { type: text, show: false }
      # What abilities may ask about the placement under way.
      visited_spot: { type: spot, show: false }
      pawns_placed: { type: number, name: number of pawns placed, show: false }
      abilities_left: { type: number, show: false }
  player:
    fields:
      pawns: number
    derived:
      strength: total strength of army + count of basic_robots
      workers: total workers of army + count of basic_robots
  resource:
    fields:
      part: part
      grade: number
  blueprint:
    starts_in: blueprint_deck
    fields:
      cost: { type: bundle, required: true }
      strength: { type: number, required: true, min: 0 }
      workers: { type: number, default: 1, min: 0 }
      ability: effect
      used: flag
  spot:
    starts_in: spot_deck
    fields:
      district: district
      tiers: { type: parts of tier, required: true, min: 3, max: 3 }
  reference:
    starts_in: desk
    fields:
      tiers: parts of tier
  # A tier's position is also the number of pawns that it takes.
  tier:
    fields:
      effect: effect
      taken_by: player
  basic_card:
    starts_in: town_hall
    fields:
      reward: effect
      pawns: number

zones:
  spot_deck: { holds: spot, seen_by: nobody, refills_from: spot_discards }
  spot_discards: { holds: spot, show: count }
  spot_row: { holds: spot } # oldest first
  town_hall: { holds: basic_card }
  blueprint_deck: { holds: blueprint, seen_by: nobody }
  blueprint_row: { holds: blueprint }
  desk: { per: player, holds: reference }
  army: { per: player, holds: blueprint }
  basic_robots: { per: player, holds: blueprint, seen_by: owner, name: face-down robots, show: count }
  hand: { per: player, holds: blueprint, seen_by: owner }

# A cube pays for the one below it, and so for all below that.
resources:
  scrap: { grade: 0 }
  low_head: { part: head, grade: 1, pays_for: scrap, plural: low heads }
  medium_head: { part: head, grade: 2, pays_for: low_head, plural: medium heads }
  high_head: { part: head, grade: 3, pays_for: medium_head, plural: high heads }
  low_arms: { part: arms, grade: 1, pays_for: scrap }
  medium_arms: { part: arms, grade: 2, pays_for: low_arms }
  high_arms: { part: arms, grade: 3, pays_for: medium_arms }
  low_torso: { part: torso, grade: 1, pays_for: scrap, plural: low torsos }
  medium_torso: { part: torso, grade: 2, pays_for: low_torso, plural: medium torsos }
  high_torso: { part: torso, grade: 3, pays_for: medium_torso, plural: high torsos }
  low_feet: { part: feet, grade: 1, pays_for: scrap }
  medium_feet: { part: feet, grade: 2, pays_for: low_feet }
  high_feet: { part: feet, grade: 3, pays_for: medium_feet }

cards:
  basic_action:
    kind: basic_card
    name: Basic Action
    reward: gain 1 scrap or swap 1 or upgrade 1 as basic_reward asking "Choose your reward"
  reference_card:
    kind: reference
    name: Reference Card
    tiers: [take_blueprint, take_blueprint, take_blueprint]
