import pytest

from engine.refusal import Refusal


def refused(because):
    return pytest.raises(Refusal, match=because)
