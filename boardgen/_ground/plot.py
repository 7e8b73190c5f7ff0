"""One game of a yard."""

from dataclasses import dataclass

import numpy as np

from boardgen._ground.painting.painting import Painting
from boardgen._ground.pose import Pose, pose
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.kit import Kit


@dataclass(frozen=True)
class Plot:
    #: Tells it from the yard's other games in ids and steps, as `hopscotch-2` does.
    name: str
    kind: str
    #: Its name in the job's language.
    title: str
    #: Both in its own frame.
    painting: Painting
    kit: Kit
    #: A lone game may have no site.
    fit: Fit | None

    @property
    def on_site(self) -> Pose:
        return pose(complex(*self.fit.transform[4:]), self.fit.degrees) if self.fit else pose()

    def seen_from(self, other: "Plot") -> Pose:
        """From its own frame to the other's."""
        return pose() if other is self else np.linalg.inv(other.on_site) @ self.on_site
