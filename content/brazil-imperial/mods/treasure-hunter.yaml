mod: { name: Treasure Hunter, for: brazil-imperial }

# Where the rules leave a tie for a building space, the Autômato builds towards the fog.
priorities:
  settled_space:
    by:
      edit:
        - insert: { rule: highest count of (around where fog), words: Next to the most face-down tiles }

cards:
  lost_city: { kind: tile, name: Lost City, strength: 7, points: 8, gold_card: true }
