"""The sizes that a painted board may have, in millimetres."""

from boardgen._board.track import Track

USUAL_SIDE = 500.0
STANDING_SIDE = 300.0
#: A track is not changed for the sake of squares smaller than this.
LEAST_SOUGHT_SIDE = 200
LEAST_WIDTH, MOST_WIDTH, MOST_HEIGHT = 2000.0, 15_000.0, 50_000.0


def is_allowed(track: Track, side: float) -> bool:
    return (
        LEAST_WIDTH - 0.01 <= side * track.columns <= MOST_WIDTH + 0.01 and side * track.rows <= MOST_HEIGHT
    )


def usual_side(track: Track) -> float:
    return min(
        max(USUAL_SIDE, LEAST_WIDTH / track.columns), MOST_WIDTH // track.columns, MOST_HEIGHT // track.rows
    )
