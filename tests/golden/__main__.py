"""Renews the golden pictures that have changed: `python -m tests.golden`. Look at them before you commit."""

from tests.golden.comparison import PICTURES, renew
from tests.golden.pages import PAGES, picture_of

renewed = [name for name in PAGES if renew(PICTURES / f"{name}.png", picture_of(name))]
for name in renewed:
    print(f"Renewed {PICTURES / name}.png")
for path in sorted(PICTURES.glob("*.png")):
    if path.stem not in PAGES:
        path.unlink()
        print(f"Removed {path}")
print(f"{len(PAGES) - len(renewed)} of {len(PAGES)} pictures are unchanged.")
