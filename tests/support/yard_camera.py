"""A pinhole camera over a yard with a drain. It shares no geometry with the product."""

import io
import json

import numpy as np
import shapely
from PIL import Image

WIDTH, HEIGHT, FOCAL = 1000, 750, 700
DRAIN, DRAIN_RADIUS = (5, 4), 0.4
#: The drain lies in the middle, where a board that ignored the plan would be drawn.
SITE = f"""
format = 2
width = 10
depth = 8
clearance = "0.3m"
[[obstacle]]
name = "drain"
centre = {list(DRAIN)}
radius = "{DRAIN_RADIUS}m"
"""


class Camera:
    """In the site's metres."""

    def __init__(self, x, y, height=7, towards=DRAIN):
        self.eye = np.array([x, y, height], dtype=float)
        ahead = np.array([*towards, 0]) - self.eye
        right = np.cross(ahead, (0, 0, 1))
        self.axes = np.array([each / np.linalg.norm(each) for each in (right, np.cross(ahead, right), ahead)])

    def pixel(self, x, y):
        right, down, ahead = self.axes @ (np.array([x, y, 0]) - self.eye)
        return WIDTH / 2 + FOCAL * right / ahead, HEIGHT / 2 + FOCAL * down / ahead

    def points(self, places):
        return " ".join("{:.2f},{:.2f}".format(*self.pixel(*place)) for place in places)

    def ground(self):
        """The x and the y that each pixel shows."""
        across, down = np.meshgrid(np.arange(WIDTH) + 0.5 - WIDTH / 2, np.arange(HEIGHT) + 0.5 - HEIGHT / 2)
        rays = np.dstack([across, down, np.full_like(across, FOCAL)]) @ self.axes
        reach = self.eye[2] / np.maximum(-rays[..., 2], 1e-9)
        return self.eye[0] + rays[..., 0] * reach, self.eye[1] + rays[..., 1] * reach

    def shades(self):
        x, y = self.ground()
        shades = np.where((abs(x - 5) < 5) & (abs(y - 4) < 4), 70, 110)
        return np.where(np.hypot(x - DRAIN[0], y - DRAIN[1]) < DRAIN_RADIUS, 15, shades).astype(np.uint8)

    def photo(self):
        stream = io.BytesIO()
        Image.fromarray(self.shades()).save(stream, "PNG")
        return stream.getvalue()

    def assert_shows_the_plan(self, photo, kit):
        """Paint reaches the plan's four corners and its start pad, and lies nowhere outside them."""
        pixels = np.array(Image.open(io.BytesIO(photo)).convert("L")).astype(int)
        x, y = (each[abs(pixels - self.shades()) > 50] for each in self.ground())
        cells = np.array(json.loads(kit)["cells_mm"]) / 1000
        left, right, _, above = cells[0]
        along, down = right - left, 0.8 * (left - above)
        pad = shapely.Polygon([left, left + 2 * along, left + 2 * along + down, left + down])
        grid = shapely.union_all(shapely.polygons(cells)).buffer(0.08)
        assert shapely.contains_xy(grid | pad.buffer(0.08), x, y).all()
        assert shapely.contains_xy(pad - grid, x, y).sum() > 10
        assert np.hypot(x - DRAIN[0], y - DRAIN[1]).min() > DRAIN_RADIUS + 0.4
        painted = shapely.multipoints(np.column_stack([x, y]))
        corners = shapely.points(np.array(json.loads(kit)["footprint_mm"]) / 1000)
        assert shapely.distance(painted, corners).max() < 0.04
