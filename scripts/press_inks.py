"""Fits the inks that `mat --cmyk` uses: `python -m scripts.press_inks PROFILE`.

The method is least squares between a cubic and the profile's own inks, over an even grid of sRGB colours.
The stored weights come from Ghostscript's default_cmyk.icc, which describes a SWOP press.
"""

import json
import sys

import numpy as np

from boardgen._common.files import read_file
from boardgen._export.inks import USUAL_WEIGHTS, cubic_terms
from boardgen._export.shop_profile import MOST_PROFILE_BYTES, ShopProfile

_STEPS, _ROUNDS = 18, 300


def fitted_weights(profile: ShopProfile) -> np.ndarray:
    colours = np.indices((_STEPS,) * 3).reshape(3, -1).T / (_STEPS - 1)
    terms, wanted = cubic_terms(colours), profile.separate(colours)
    solver = np.linalg.pinv(terms)
    weights = solver @ wanted
    for _ in range(_ROUNDS):
        # Inks are clipped in use, so going past none or all of one is no error.
        found = terms @ weights
        weights = solver @ np.where(found.clip(0, 1) == wanted, found, wanted)
    return np.asarray(weights)


if __name__ == "__main__":
    rows = fitted_weights(ShopProfile(read_file(sys.argv[1], MOST_PROFILE_BYTES))).round(3).tolist()
    USUAL_WEIGHTS.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", encoding="utf-8")
