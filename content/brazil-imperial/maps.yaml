grids:
  coast:
    name: The Coast
    players: 2
    cells: hex
    shape: hexes
    drawing: |
      f . g ? f . ~
       . C f . ? g ~
      g f . ? ~ f .
       . f ~ ? . f g
      ~ g ? . f C .
       ~ . f ? g . f
    legend: &legend
      ".": { terrain: plain }
      f: { terrain: forest }
      g: { terrain: deposit }
      "~": { terrain: water }
      "?": { terrain: plain, fog: true }
      C: { terrain: plain, capital_site: true }
    shows: &shows [builder, ground, goods, occupier, force, needle]

  highlands:
    name: The Highlands
    players: 3
    cells: hex
    shape: hexes
    drawing: |
      f . g ? ~ g . f
       . C f . ? f C .
      g f . ? . . f g
       . ? g ~ ~ g ? .
      ~ f ? . f ? . ~
       ~ . f . . f ? ~
      ~ ? g f C g . ~
       ~ f . . f . f ~
    legend: *legend
    shows: *shows

  interior:
    name: The Interior
    players: 4
    cells: hex
    shape: hexes
    drawing: |
      f . g ? ~ ? g . f
       . C f . ? . f C .
      g f . . f ? . f g
       . ? g ? ~ g . ? .
      ~ f . ~ ~ ~ . f ~
       . ? . g ~ ? g ? .
      g f . ? f . . . g
       . C f . ? . f C .
      f . g ? ~ ? g f .
    legend: *legend
    shows: *shows
