"""Films a simulated game: `decks` gives the card faces, and `camera` draws the table, the arms and the blur."""
