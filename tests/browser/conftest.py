import pytest

from tests.support.coaching import SIZES


@pytest.fixture(params=SIZES)
def screen(request, new_page):
    """A page at phone size, and then at kiosk size."""
    return new_page(SIZES[request.param], reduced_motion="reduce")
