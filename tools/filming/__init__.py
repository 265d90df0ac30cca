"""Films a game of cribbage as people play it, to prove the tracker and the referee together.

`habits` draws how a table plays, `room` lays it out under a camera, `staging` acts the game out as clips of cards and
hands, and `camera` draws them with the pictures of `props`. Only the true game comes from the simulator.
"""
