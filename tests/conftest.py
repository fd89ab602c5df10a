import pytest
from hypothesis import settings

from tests.building import built_once

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_once(tmp_path_factory, "main")


@pytest.fixture(scope="session")
def retuned_site(tmp_path_factory):
    """A later release, in which one number of the rules has changed."""
    edit = ("roller/zaibatsu/rules.toml", "target = 9", "target = 11")
    return built_once(tmp_path_factory, "retuned", [edit])
