"""`npm run check -- python` runs these tests against the installed wheel."""

import pytest


@pytest.fixture
def opened():
    """Returns its argument, and closes it after the test."""
    environments = []
    yield lambda env: environments.append(env) or env
    for env in environments:
        env.close()
