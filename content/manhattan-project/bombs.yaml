# Stand-in cards.
cards:
  acorn:
    kind: bomb
    name: Acorn
    crew: 1
    scientists: 1
    cost: 1 enriched_uranium
    points: 6
  thimble:
    kind: bomb
    name: Thimble
    crew: 2
    engineers: 1
    cost: 1 enriched_uranium
    points: 7
  pepper_pot:
    kind: bomb
    name: Pepper Pot
    crew: 2
    engineers: 1
    scientists: 1
    cost: 2 enriched_uranium
    points: 12
  doorbell:
    kind: bomb
    name: Doorbell
    crew: 3
    engineers: 1
    scientists: 2
    cost: 2 enriched_uranium
    points: 13
  lantern:
    kind: bomb
    name: Lantern
    crew: 1
    scientists: 1
    cost: 2 enriched_uranium
    points: 10
  milk_churn:
    kind: bomb
    name: Milk Churn
    crew: 2
    scientists: 1
    cost: 2 enriched_uranium
    points: 11
  walrus:
    kind: bomb
    name: Walrus
    crew: 2
    engineers: 1
    scientists: 1
    cost: 3 enriched_uranium
    points: 17
  tuba:
    kind: bomb
    name: Tuba
    crew: 3
    engineers: 2
    scientists: 1
    cost: 3 enriched_uranium
    points: 18
  anvil:
    kind: bomb
    name: Anvil
    crew: 2
    engineers: 1
    cost: 3 enriched_uranium
    points: 15
  rain_barrel:
    kind: bomb
    name: Rain Barrel
    crew: 3
    scientists: 1
    cost: 3 enriched_uranium
    points: 16
  night_owl:
    kind: bomb
    name: Night Owl
    crew: 3
    engineers: 1
    scientists: 2
    cost: 3 enriched_uranium
    points: 19
  grand_piano:
    kind: bomb
    name: Grand Piano
    crew: 4
    engineers: 2
    scientists: 2
    cost: 4 enriched_uranium
    points: 24
  iron_duke:
    kind: bomb
    name: Iron Duke
    crew: 2
    engineers: 1
    scientists: 1
    cost: 4 enriched_uranium
    points: 21
  lighthouse:
    kind: bomb
    name: Lighthouse
    crew: 3
    engineers: 1
    scientists: 1
    cost: 4 enriched_uranium
    points: 22
  mammoth:
    kind: bomb
    name: Mammoth
    crew: 4
    engineers: 2
    scientists: 2
    cost: 5 enriched_uranium
    points: 28

  firefly:
    kind: bomb
    name: Firefly
    crew: 1
    scientists: 1
    cost: 1 plutonium
    points: 3
    proven_points: 6
  marble:
    kind: bomb
    name: Marble
    crew: 2
    engineers: 1
    cost: 1 plutonium
    points: 4
    proven_points: 7
  quince:
    kind: bomb
    name: Quince
    crew: 2
    engineers: 1
    scientists: 1
    cost: 2 plutonium
    points: 6
    proven_points: 13
  spinning_top:
    kind: bomb
    name: Spinning Top
    crew: 1
    scientists: 1
    cost: 2 plutonium
    points: 7
    proven_points: 11
  hedgehog:
    kind: bomb
    name: Hedgehog
    crew: 2
    engineers: 1
    cost: 2 plutonium
    points: 9
    proven_points: 11
  teapot:
    kind: bomb
    name: Teapot
    crew: 3
    engineers: 1
    scientists: 1
    cost: 2 plutonium
    points: 5
    proven_points: 14
  pinwheel:
    kind: bomb
    name: Pinwheel
    crew: 3
    engineers: 1
    scientists: 2
    cost: 3 plutonium
    points: 8
    proven_points: 20
  turnip:
    kind: bomb
    name: Turnip
    crew: 2
    scientists: 1
    cost: 3 plutonium
    points: 11
    proven_points: 17
  bass_drum:
    kind: bomb
    name: Bass Drum
    crew: 2
    engineers: 1
    scientists: 1
    cost: 3 plutonium
    points: 13
    proven_points: 18
  snow_globe:
    kind: bomb
    name: Snow Globe
    crew: 3
    engineers: 2
    scientists: 1
    cost: 3 plutonium
    points: 9
    proven_points: 19
  bullfrog:
    kind: bomb
    name: Bullfrog
    crew: 2
    engineers: 1
    scientists: 1
    cost: 4 plutonium
    points: 13
    proven_points: 22
  harvest_moon:
    kind: bomb
    name: Harvest Moon
    crew: 3
    engineers: 1
    scientists: 1
    cost: 4 plutonium
    points: 16
    proven_points: 22
  diving_bell:
    kind: bomb
    name: Diving Bell
    crew: 4
    engineers: 2
    scientists: 2
    cost: 4 plutonium
    points: 12
    proven_points: 25
  big_top:
    kind: bomb
    name: Big Top
    crew: 3
    engineers: 1
    scientists: 2
    cost: 5 plutonium
    points: 16
    proven_points: 28
  leviathan:
    kind: bomb
    name: Leviathan
    crew: 4
    engineers: 2
    scientists: 2
    cost: 5 plutonium
    points: 17
    proven_points: 30

  # Test cards are taken in the order written.
  uranium_test_1: { kind: test, name: Uranium Test 1, points: 14, starts_in: uranium_tests }
  uranium_test_2: { kind: test, name: Uranium Test 2, points: 12, starts_in: uranium_tests }
  uranium_test_3: { kind: test, name: Uranium Test 3, points: 10, starts_in: uranium_tests }
  uranium_test_4: { kind: test, name: Uranium Test 4, points: 8, starts_in: uranium_tests }
  uranium_test_5: { kind: test, name: Uranium Test 5, points: 6, starts_in: uranium_tests }
  plutonium_test_1: { kind: test, name: Plutonium Test 1, points: 10, starts_in: plutonium_tests }
  plutonium_test_2: { kind: test, name: Plutonium Test 2, points: 8, starts_in: plutonium_tests }
  plutonium_test_3: { kind: test, name: Plutonium Test 3, points: 6, starts_in: plutonium_tests }
  plutonium_test_4: { kind: test, name: Plutonium Test 4, points: 4, starts_in: plutonium_tests }
  plutonium_test_5: { kind: test, name: Plutonium Test 5, points: 2, starts_in: plutonium_tests }
