"""Past games: score sheets, records of the players, export and import."""
