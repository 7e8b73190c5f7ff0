"""The templates and stencils of a job's sketched games. Each is bridged and proved once, whoever lays it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import shapely

from boardgen._ground.painting.painting import Patch
from boardgen._ground.pose import Pose, pose
from boardgen._ground.stencils.kit import (
    MOST_STENCILS,
    Kit,
    KitOrder,
    are_sound,
    bridged_stencils,
    owned_stencils,
)
from boardgen._ground.stencils.parts import Part, PartList, Use, cross
from boardgen._ground.stencils.proof import Proof, prove, worst
from boardgen._ground.stencils.stencil import Stencil
from boardgen._markings.lettering.digit_sets import NewParts, NewSet, OwnDigits
from boardgen._markings.sketched.painting import SketchedPainting, baseline_pose


class Unsound(Exception):
    """A stencil of this game would be weak, or its bridges would take too much of the picture."""

    def __init__(self, game: str, is_text: bool) -> None:
        self.game, self.is_text = game, is_text


class TooManyStencils(Exception):
    def __init__(self, game: str) -> None:
        self.game = game


class _Laying(NamedTuple):
    """The parts that make one patch, and where each lies."""

    patch: Patch
    parts: list[tuple[Part, Pose]]
    #: Whether they are a firm's own digits.
    is_owned: bool = False


class _Cutter:
    def __init__(self, paintings: Sequence[SketchedPainting], order: KitOrder, board: Kit | None) -> None:
        self.order = order
        self.cut: dict[str, list[Stencil]] = {}
        for stencil in board.stencils if board else ():
            self.cut.setdefault(stencil.part.name, []).append(stencil)
        self.names = set(self.cut)
        self.by_shape: dict[tuple[bytes, bytes], Part] = {}
        self.proofs: dict[tuple[object, ...], Proof] = {}
        texts: dict[NewSet, list[str]] = {}
        for painting in paintings:
            for each in painting.stencilled:
                if isinstance(own := painting.sets[each.owner], NewSet):
                    texts.setdefault(own, []).append(each.lettering.text)
        self.spellings = {own: NewParts(own.numerals, texts[own], order).spellings for own in texts}

    def _shared(self, part: Part) -> Part:
        """The first part of this shape, under a name that no other has."""
        shape = shapely.transform(part.opening, lambda points: points.round(2) + 0.0).wkb, part.window.wkb
        if shape not in self.by_shape:
            names = (part.name + f"-v{number}" * (number > 1) for number in count(1))
            self.by_shape[shape] = replace(part, name=next(each for each in names if each not in self.names))
            self.names.add(self.by_shape[shape].name)
        return self.by_shape[shape]

    def _layings(self, painting: SketchedPainting) -> Iterator[_Laying]:
        patches, name = {each.owner: each for each in painting.patches}, painting.name
        for owner, text, _, _ in painting.stencilled:
            if isinstance(own := painting.sets[owner], NewSet):
                spelling = [(self._shared(part), along) for part, along in self.spellings[own][text.text]]
            else:
                spelling = own.spelling(text.text)
            where = baseline_pose(text, own)
            parts = [(part, where @ pose(along)) for part, along in spelling]
            yield _Laying(patches[owner], parts, isinstance(own, OwnDigits))
        guides = cross()
        for figure in () if self.order.numbers_only else painting.sketch.figures:
            part = self._shared(Part(f"{name}-{figure.template}", figure.shape, guides, is_kept=False))
            yield _Laying(patches[f"{name}-{figure.name}"], [(part, pose(figure.at, figure.turn))])

    def _stencils(self, part: Part, game: str, is_text: bool) -> list[Stencil]:
        if part.name not in self.cut:
            self.cut[part.name] = found = bridged_stencils(part, self.order) or []
            if sum(map(len, self.cut.values())) > MOST_STENCILS:
                raise TooManyStencils(game)
            if not found or not are_sound(found, self.order):
                raise Unsound(game, is_text)
        return self.cut[part.name]

    def _proof(self, painting: SketchedPainting, laying: _Laying) -> Proof:
        patch, is_text = laying.patch, laying.patch.stage == "numbers"
        key = laying.is_owned, *(part.name for part, _ in laying.parts)
        if key not in self.proofs:
            laid: list[Stencil] = []
            for part, where in laying.parts:
                used = replace(part, uses=[Use(patch.owner, patch.colour, where)])
                if laying.is_owned:
                    laid += owned_stencils([used], self.order)
                else:
                    laid += [
                        replace(each, part=used) for each in self._stencils(part, painting.name, is_text)
                    ]
            proof = prove(replace(painting, patches=[patch]), laid, not is_text, is_text)
            self.proofs[key] = replace(proof, signs=None)
        if not self.proofs[key].holds:
            raise Unsound(painting.name, is_text)
        return self.proofs[key]

    def kit(self, painting: SketchedPainting) -> Kit:
        layings, parts, owned = list(self._layings(painting)), dict[str, Part](), dict[str, Part]()
        proof = worst([self._proof(painting, each) for each in layings])
        for patch, laid, is_owned in layings:
            for part, where in laid:
                own = (owned if is_owned else parts).setdefault(part.name, replace(part, uses=[]))
                own.uses.append(Use(patch.owner, patch.colour, where))
        texts = [each for each in layings if each.patch.stage == "numbers"]
        listed = PartList(
            list(parts.values()),
            points=len(layings) - len(texts),
            owned=list(owned.values()),
            traces_numbers=any(part.is_template for each in texts for part, _ in each.parts),
            is_one_off=True,
        )
        stencils = [replace(each, part=part) for part in listed.parts for each in self.cut[part.name]]
        return Kit(self.order, listed, stencils, [], proof)


def sketched_kits(paintings: Sequence[SketchedPainting], order: KitOrder, board: Kit | None) -> list[Kit]:
    """One for each, not yet nested. Parts that they borrow from the board stay as the board cut them."""
    cutter = _Cutter(paintings, order, board)
    return [cutter.kit(each) for each in paintings]
