"""Content as data: reads a pack and checks it against its game's model."""
