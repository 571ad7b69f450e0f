# A mod changes a game without touching its files. Every YAML file in this folder is part of it.
# An entry with a new id is added. One with an id that the game has changes only the keys that it gives.
mod:
  name: My Mod
  for: my-game
