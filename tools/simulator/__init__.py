"""Simulated tables, for proving the referee. Nothing here imports from `companion.referee` but `sitting`.

`truth` plays a game, `staging` turns it into cards and arms that move in time, `sight` turns those into the table
states of a fallible camera, and `sitting` shows these to a referee and answers its questions as the players would.
"""
