"""Long lists of cases, of which the quick run takes a sample."""

import pytest


def sweep(names, cases, quick, **options):
    """Like `pytest.mark.parametrize`, but only the cases at the indexes in `quick` are not marked slow."""
    rows = [(case,) if isinstance(names, str) else case for case in cases]
    assert max(quick) < len(rows)
    marked = [
        pytest.param(*row, marks=() if index in quick else pytest.mark.slow) for index, row in enumerate(rows)
    ]
    return pytest.mark.parametrize(names, marked, **options)
