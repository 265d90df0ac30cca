"""Where things are."""

from pathlib import Path

import pytest

REPO = Path(__file__).resolve().parents[2]
SHARED = REPO.parent / "shared"
PHOTOS = SHARED / "photos"
NEEDS_SHARED = "needs ../shared"


def shared(relative):
    """A path in the folder of photos and cases beside the checkout. Skips the test where that is absent."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"{NEEDS_SHARED}/{relative}, which is not part of the repository")
    return path
