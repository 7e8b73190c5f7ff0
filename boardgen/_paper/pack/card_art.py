"""The theme on a task card: a little scene on its back, and a calm band on its front."""

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, contrast, mix
from boardgen._drawing.items import Item, Shape, Stamp
from boardgen._paper.scenery.small_scenes import has_landscape, land_colour, landscape, walker
from boardgen._themes.drawings import names
from boardgen._themes.look import Look

#: Of the back's width, for the character.
_STAGE = 0.36
_BAND = 8.0


class CardArt:
    """For cards of one size. Each picture is drawn once, from the card's bottom left corner, and stamped."""

    def __init__(self, face: Box, look: Look, border: float) -> None:
        """The back's scene keeps `border` from the edges."""
        self._face, self._look, self._scene = face, look, face.inset(border)
        self.is_themed = has_landscape(look)
        self._cast = max(1, len(names(look, "walker")))
        self._drawn: dict[tuple[str, int], tuple[Item, ...]] = {}
        scene = self._scene
        #: Where the back's marker and number go.
        self.sign = scene._replace(left=scene.left + scene.width * _STAGE).inset(
            scene.width * 0.04, scene.height * 0.22
        )

    def _picture(self, part: str, index: int) -> list[Item]:
        look, scene, head = self._look, self._scene, self._face.inset(2)
        if part == "scene":
            plate = self.sign.polygon(self.sign.height / 4)
            edge = look.theme.ink if look.mono else look.theme.frame
            return [
                *landscape(scene, look, 3),
                Shape(plate, look.theme.panel, edge, 0.3 if look.mono else 0.5),
            ]
        if part == "walker":
            stage = scene._replace(right=self.sign.left).inset(scene.width * 0.025, scene.height * 0.12)
            return walker(look, index, stage)
        band = head._replace(bottom=head.top - _BAND)
        if part == "small walker":
            return walker(look, index, band._replace(left=band.right - 11).inset(1.8, 0.9), 1, True)
        shades = (mix(land_colour(look), WHITE, step / 20) for step in range(13, 21))
        pale = next((shade for shade in shades if contrast(shade, look.quiet) >= 4.5), WHITE)
        return [Shape(band.polygon() & head.polygon(3), pale)]

    def _stamp(self, part: str, number: int, x: float, y: float, angle: float = 0) -> Stamp:
        key = part, number % self._cast
        if key not in self._drawn:
            self._drawn[key] = tuple(self._picture(*key))
        return Stamp(self._drawn[key], self._face, x, y, angle)

    def back(self, number: int, x: float, y: float, angle: float = 0) -> list[Stamp]:
        """`number` picks the character."""
        parts = (("scene", 0), ("walker", number)) if self.is_themed else ()
        return [self._stamp(*part, x, y, angle) for part in parts]

    def front(self, number: int, x: float, y: float, has_picture: bool) -> list[Stamp]:
        """The decoration of a card's front.

        Beside a picture it has no character, which would look like part of the task.
        """
        parts = (("band", 0), ("small walker", number))[: 1 if has_picture else 2] if self.is_themed else ()
        return [self._stamp(*part, x, y) for part in parts]
