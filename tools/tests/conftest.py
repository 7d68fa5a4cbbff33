"""What the test files share, since starting Java takes longer than most tests do."""

import pytest
from support import forgetting, notebook_kernel, value_of

from plyground_tools import grade, handout
from plyground_tools.grade.workers import MEGABYTES

# The slowest files go first, so that the processes of xdist finish together.
SLOWEST = ("gate", "manual", "variants", "marking", "kernel", "submit", "homework", "run", "work")


def pytest_collection_modifyitems(items):
    places = {f"test_{name}": place for place, name in enumerate(SLOWEST)}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


@pytest.fixture(scope="session")
def shared_kernel():
    with notebook_kernel("-Xmx512m") as kernel:
        value_of(kernel, "%load setup.jsh")
        value_of(kernel, "int lastOfTheSetUp;")
        yield kernel


@pytest.fixture
def fresh_kernel(shared_kernel):
    """A kernel that has loaded the library, and knows nothing of the tests before."""
    return forgetting(shared_kernel)


@pytest.fixture(scope="session", autouse=True)
def one_engine():
    """A command in this process uses the marking engine that is warm, and starts no second one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handout, "PROOF_MEGABYTES", MEGABYTES)
        patch.setattr(grade, "JOBS", 1)
        yield
