# The words that spots and blueprints are written in.
verbs:
  upgrade:
    takes: { cubes: number = 1 }
    text: make {cubes} {cubes|upgrade|upgrades}
    does: |
      require any upgradable_cubes
      may repeat cubes times
        choose cube from upgradable_cubes as upgrade asking "Upgrade which cube?"
        choose result from every resource where cube in pays_for as gain asking "Upgrade the {cube} to"
        convert 1 cube into 1 result

  swap:
    takes: { cubes: number = 1 }
    text: make {cubes} {cubes|swap|swaps}
    does: |
      require any swappable_cubes
      may repeat cubes times
        choose cube from swappable_cubes as swap asking "Swap which cube?"
        choose result from parts_of_grade(grade of cube) - cube as gain asking "Swap the {cube} for"
        convert 1 cube into 1 result

  trade:
    takes: { price: bundle, for goods: bundle }
    text: trade {price} for {goods}
    does: |
      require can pay price
      may pay price then gain goods as trade asking "Make the trade?"

  take:
    takes: { cubes: number, from selection: list of resource }
    text: take any {cubes} of {selection}
    does: |
      repeat cubes times
        choose cube from selection as gain asking "Take which cube?"
        gain 1 cube

  take_blueprint:
    text: take a blueprint from the row
    does: |
      choose blueprint from blueprint_row as blueprint asking "Take which blueprint?"
      move blueprint to my hand
      deal 1 from blueprint_deck to blueprint_row

  draw_blueprint:
    text: draw the top blueprint of the deck
    does: |
      require any blueprint_deck
      deal 1 from blueprint_deck to my hand

expressions:
  my_cubes: every resource where held > 0
  upgradable_cubes: every resource where held > 0 and grade < 3 and (upgrade_scrap or grade > 0)
  swappable_cubes: every resource where held > 0 and grade > 0
  parts_of_grade:
    takes: { wanted: number }
    is: every resource where grade = wanted
  low_parts: parts_of_grade(1)
  medium_parts: parts_of_grade(2)
  high_parts: parts_of_grade(3)
  placed_in:
    takes: { wanted: district }
    text: you placed at a {wanted}
    is: district of visited_spot is wanted
  placed_at_least:
    takes: { count: number }
    text: you placed {count} or more pawns
    is: pawns_placed >= count
  stayed_home:
    text: you placed on the Basic Action or your Reference Card
    is: no visited_spot
  outgunned:
    text: a rival is stronger than you
    is: any players where strength > my strength
  robots_owned:
    text: the number of robots that you own
    is: count of my army + count of my basic_robots
