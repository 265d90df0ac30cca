from contextlib import ExitStack

import pytest

from tests.engines.engines import Firefox, WebKit
from tests.engines.visitor import Visitor, without
from tests.support.hands import FixedReader
from tools.check_browsers import DATA, members_missing_from


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with ExitStack() as cleanup:
        yield WebKit(tmp_path_factory.mktemp("webkit"), cleanup)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with ExitStack() as cleanup:
        yield Firefox(tmp_path_factory.mktemp("firefox"), cleanup)


@pytest.fixture(scope="module")
def as_ios_15():
    if not DATA.exists():
        pytest.skip("needs MDN's compatibility data: run `npm ci`")
    return without(members_missing_from("safari_ios"))


@pytest.fixture(params=["webkit as iOS 15.0", "firefox"])
def visit(request, serve):
    """Starts a kiosk, and gives someone at each engine in turn. The test fails if a page met with an error."""
    name, _, is_old = request.param.partition(" ")
    engine, prelude = request.getfixturevalue(name), request.getfixturevalue("as_ios_15") if is_old else ""
    visitors = []

    def arrive(also="", **options):
        visitors.append(Visitor(engine, serve(reader=FixedReader(), **options), prelude + also))
        return visitors[-1]

    yield arrive
    faults = [fault for visitor in visitors for fault in visitor.faults()]
    engine.go("about:blank")
    assert faults == []
