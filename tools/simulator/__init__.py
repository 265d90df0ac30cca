"""Simulated tables, for proving the referee. Only `sitting` and `answers` import from `companion.referee`.

`truth` plays a game, `staging` turns it into cards and arms that move in time, `sight` turns those into the table
states of a fallible camera, and `sitting` shows these to a referee and answers its questions as the players would.
"""
