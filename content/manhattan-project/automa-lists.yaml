# How the Director picks, once a step in automa.yaml has said what it does.
priorities:
  # Lets a step name the one space that it is about.
  the_space:
    among: spot
    takes: { wanted: spot }
    by: [only it is wanted]

  yard:
    among: spot
    takes: { wanted: spot }
    by: ["only it is wanted, it is vehicle_dealer"]

  works:
    name: Its works, among its reactors and enrichment plants
    among: building
    by:
      - { rule: highest fuel_from(it), words: The most fuel }
      - { rule: lowest place, words: The one that it has had longest }

  office:
    among: spot
    by:
      - rule: >
          only it is scientist_office and lacks(scientist), it is engineer_office and lacks(engineer),
          it is headhunter
        words: Scientist Office, or else Engineer Office, or else Headhunter

  # Each `prefer` leaves one space or one sort of space, so the first that is met decides.
  space_to_gather:
    among: spot
    by:
      - rule: >
          prefer my_fuel in outputs_of(it) and (no my_fuel_makers where is_ready(it))
          and (no my_fuel_makers or any my designs where runs_on_my_fuel(it) and shortfall of cost = 1)
        words: >-
          The public space that makes its fuel, if it owns no works, or if it is 1 short for a design and
          cannot make that at home
      - { rule: prefer needs_cash and cash_from(it) > 0, words: "A grant, if it has less than $6" }
      - rule: prefer needs_ore and ore_from(it) > 0
        words: A mine, if its natural uranium and feed hold fewer than 8 cubes in all
      - rule: prefer it is transport and my natural_uranium >= 2
        words: Transport, if it has 2 or more natural uranium
      - rule: prefer it is laborer_office and lacks(laborer)
        words: Laborer Office, if a permanent laborer is for hire
      - { rule: "prefer cash_from(it) > 0, it is design_bomb", words: "A grant, or else Design Bomb" }
      - { rule: highest cash_from(it) + ore_from(it), words: The larger grant or mine }

  building_to_buy:
    among: building
    by:
      - rule: >
          only fuel_from(it) > 0 and no my_fuel_makers,
          my_fuel in outputs_of(it) and (count of my_fuel_makers < 2 or fuel_from(it) > fuel_from(my_works)),
          is_building_up and it is a mine and (count of my buildings where it is a mine) < 2,
          is_building_up and fuel_from(it) = 0 and (any outputs_of(it) where is_new(it))
        words: >-
          Only its first reactor or enrichment plant; or else one for its fuel, if it has just one or this
          makes more than its works. Or else, while it has under 20 points: a first or second mine; or else
          one that makes something, other than fuel, that none of its buildings makes
      - { rule: lowest price, words: The cheapest }

  building_to_use:
    among: building
    by:
      - rule: >
          only fuel_from(it) > 0, needs_ore and ore_from(it) > 0, any outputs_of(it) where is_short_of(it)
        words: >-
          Only one that makes fuel; or else a mine, if its natural uranium and feed hold fewer than 8 cubes
          in all; or else one that makes something that it is short of. It wants $10, its trucks, 2 bombers,
          2 fighters, its specialists, all its laborers, and crews for its empty buildings
      - { rule: highest fuel_from(it), words: The most fuel }
      - { rule: lowest crew, words: The smallest crew }

  building_to_discard:
    name: Building to discard, if it has too many
    among: building
    by:
      - { rule: avoid it is my_works, words: Not its works }
      - { rule: lowest place, words: The one that it has had longest }

  building_to_spy_on:
    among: building
    by:
      - rule: only amount_in(yields, my_fuel) >= 2, needs_ore and ore_from(it) >= 4
        words: >-
          Only one that makes 2 or more of its fuel; or else a mine of 4 or more, if its natural uranium and
          feed hold fewer than 8 cubes in all
      - { rule: highest fuel_from(it), words: The most fuel }

  building_to_bomb:
    among: building
    by:
      - { rule: highest fuel_from(it), words: The most fuel }
      - { rule: highest crew, words: The largest crew }

  rival_to_attack:
    among: player
    by:
      - { rule: only victory_points > my victory_points, words: Only a rival with more points than it has }
      - { rule: highest victory_points, words: The most points }

  # The two outputs are sides of an `or`, which only looking ahead can tell apart.
  output_to_take:
    by:
      - rule: >
          prefer needs_ore and change(my natural_uranium) > 0,
          lacks(scientist) and change(count of my_scientists) > 0,
          lacks(engineer) and change(count of my_engineers) > 0,
          is_short_of(truck) and change(my truck) > 0,
          is_short_of(bomber) and change(my bomber) > 0,
          is_short_of(dollars) and change(my dollars) > 0,
          is_short_of(fighter) and change(my fighter) > 0
        words: >-
          The first of these that it is short of: natural uranium, a scientist, an engineer, trucks, bombers,
          money, fighters
      - { rule: highest change(my dollars), words: The most money }

  cube_to_return:
    name: Cube to return, when its reserve is short
    among: resource
    by:
      - { rule: only it is not my_feed, words: Only one from the supply that is not its feed }

  vehicle_to_take:
    name: Vehicle to take at the dealer
    among: resource
    by:
      - rule: >
          prefer it is bomber and my bomber = 0 and any my_loose_bombs,
          it is truck and my truck < trucks_wanted, it is fighter and my fighter = 0, it is bomber
        words: >-
          A bomber if a bomb waits for one, or else a truck if it has too few, or else a fighter if it has
          none, or else a bomber

  job_to_hire:
    among: resource
    by:
      - { rule: prefer lacks(it), words: One that it lacks }
      - { rule: "prefer it is scientist, it is engineer", words: "A scientist, or else an engineer" }

  worker_to_hire:
    among: sort
    by:
      - rule: prefer it in [permanent_laborer, permanent_engineer, permanent_scientist]
        words: A permanent worker

  worker_to_send:
    among: sort
    by:
      - &least_skilled
        rule: prefer it in [contract_laborer, permanent_laborer], it in [contract_engineer, permanent_engineer]
        words: A laborer, or else an engineer
      - &contractor { rule: prefer it in contract_sorts, words: A contractor }

  worker_to_lose:
    among: sort
    by: [*contractor, *least_skilled]

  bomb_to_build:
    among: bomb
    by:
      - { rule: "highest max(points, proven_points)", words: The most points once proven }

  design_to_discard:
    name: Design to discard, if it has too many
    among: bomb
    by:
      - { rule: avoid runs_on_my_fuel(it), words: One that is not for its fuel }
      - rule: highest amount_in(cost, plutonium) + amount_in(cost, enriched_uranium)
        words: The one that takes most fuel

  bomb_to_test:
    among: bomb
    by:
      - rule: only uses_plutonium and not my proven, test_gain(it) >= 5
        words: >-
          Only a plutonium bomb if it has not proven plutonium, or else one whose test card is worth 5 or more
          above the bomb
      - { rule: lowest worth, words: The fewest points }

  bomb_to_install:
    among: bomb
    by:
      - { rule: highest worth, words: The most points }
