"""The camera follows the game: the referee, its questions and the set-up check, on the game page."""
