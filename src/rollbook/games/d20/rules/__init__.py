"""The rules of the d20 game, as pure functions of immutable values."""
