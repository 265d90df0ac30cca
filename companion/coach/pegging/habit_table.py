"""The weights of a card's appeal. Written by `python -m tools.selfplay.habits`: do not edit.

A lead goes by its rank. Any other card goes by its rank, its points, the total that it makes and its gap to the last
card. `TWINS` is added, to a lead and to any other card, for holding another of the rank. `LEFT_OVER` is how often each
rank is still in hand after the first count. The latest round was of 2,000 deals.
"""

# fmt: off
LEADS = (0.0, 0.86, 0.93, 1.09, 0.34, -2.71, -0.56, 0.3, 0.17, -0.39, -0.12, 0.13, -0.17, 0.11)
BY_RANK = (0.0, -1.0, -0.78, -0.44, -0.32, -0.24, 0.01, -0.01, -0.08, 0.17, 0.6, 0.67, 0.49, 0.92)
BY_POINTS = (-4.19, 0.0, -1.78, 0.93, 0.73, 1.27, 3.04)
BY_TOTAL = (0.0, 0.0, -0.03, 2.51, 1.56, -2.06, -0.13, -0.14, -0.28, -0.47, -0.47, 0.04, -0.36, -0.55, -0.84, 1.5, 0.51,
    0.29, -0.01, -0.51, -0.86, -2.37, -0.42, -0.3, -0.49, -0.69, -0.81, 0.0, 0.52, 1.2, 1.87, 1.8)
BY_GAP = (0.87, -0.83, -0.53, 0.5)
TWINS = (2.04, 0.12)
LEFT_OVER = (0.0, 0.25, 0.57, 0.65, 0.93, 1.45, 1.14, 1.04, 1.2, 1.18, 1.25, 1.2, 1.3, 0.82)
