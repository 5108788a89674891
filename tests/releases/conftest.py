import pytest

from tools.release import RELEASES


@pytest.fixture(params=sorted(p.parent for p in RELEASES.glob("*/server.db")), ids=lambda p: p.name)
def release(request):
    """The folder of each recorded release."""
    return request.param
