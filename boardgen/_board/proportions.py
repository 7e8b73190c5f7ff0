"""The room that everything takes, in squares.

The layout reserves it at the ground's proportions, so one board suits both paper and asphalt.
"""

GRID_LINE = 0.1
#: The least gap between a jump and a number.
NUMBER_GAP = 0.035
NUMBER_INSET = 0.09
#: Where a number may stand in its square, best first: shares of the way across and up, by their saved names.
NUMBER_SPOTS = {
    "top-left": (0, 1),
    "top-right": (1, 1),
    "bottom-left": (0, 0),
    "bottom-right": (1, 0),
    "top": (0.5, 1),
    "left": (0, 0.5),
    "right": (1, 0.5),
    "bottom": (0.5, 0),
    "middle": (0.5, 0.5),
}
#: By a number's count of digits, from one.
NUMBER_HEIGHTS = (0.24, 0.24, 0.205, 0.205)
NUMBER_WIDTHS = (0.21, 0.42, 0.53, 0.68)

LADDER_WIDTH = 0.34
RUNG_PITCH = 0.26

SNAKE_HALF_WIDTH = 0.145
HEAD_RADIUS = 0.245
TONGUE_REACH = 0.41
#: Every snake is a chain of arcs of these radii, so a few stencils paint them all.
ARC_RADII = (0.5, 0.8, 1.3)
#: In degrees. No arc is shorter than the stencil that paints it.
LEAST_SWEEP, MOST_SWEEP = 48.0, 140.0
#: The radius and sweep of every snake's last arc.
TAIL_ARC = (0.5, 60.0)

#: A jump's end is at least this far inside its square.
END_INSET = 0.2
#: A designed jump's end is this far inside, and this much of its length lies in that square.
PLAIN_INSET, PLAIN_ENTRY = 0.26, 0.42
#: From head to tail; a shorter snake is a stub.
SHORTEST_SNAKE = 1.55
#: Two numbers on one line are this far apart, or they read as one.
NUMBERS_APART = 0.3
