import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.building import EASED, built_once

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """TEST_SITE names one that is built already, to save the wait while working on a test."""
    if ready := os.environ.get("TEST_SITE"):
        return Path(ready)
    return built_once(tmp_path_factory, "main")


@pytest.fixture(scope="session")
def retuned_site(tmp_path_factory):
    """A later release, in which one number of the rules has changed."""
    return built_once(tmp_path_factory, "retuned", [EASED])
