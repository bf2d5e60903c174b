import pytest

from harness.control_plane import Cluster, ControlPlane


@pytest.fixture(scope="package")
def control_plane(tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("control-plane")) as started:
        yield started


@pytest.fixture
def cluster(control_plane, db):
    with Cluster(control_plane) as own:
        yield own
