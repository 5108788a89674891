"""The stored forms, the controls and the Python names of an earlier release are still good."""

import pytest

from tests.releases.recorded import read
from tools.release import api, controls, schema


def require_none(breaks):
    if breaks:
        pytest.fail("\n".join(breaks), pytrace=False)


def test_all_that_it_could_store_is_read_as_it_was_meant(release):
    require_none(schema.breaks(read(release, "schema.json"), schema.present()))


def test_its_controls_take_the_same_ids(release):
    require_none(controls.breaks(read(release, "controls.json"), controls.present()))


def test_its_public_names_resolve_and_take_the_same_calls(release):
    require_none(api.breaks(read(release, "api.json")))
