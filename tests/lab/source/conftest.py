import pytest

from harness.kubelet import Kubelet
from incidents.changes import open_incident
from tests.lab.source.live import place
from tests.support.sources import add_source


@pytest.fixture
def source(cluster, settings):
    settings.EVIDENCE_TIMEOUT = 120
    plane = cluster.control_plane
    access = {"secret": plane.token_file.read_text().strip(), "ca_certificate": plane.ca_file.read_text()}
    return add_source(plane.url, "kubernetes", "prod", **access)


@pytest.fixture
def incident(cluster, source):
    opened = open_incident(title="Lab fault", service="web", priority="P3")
    place(cluster.namespace)
    return opened


@pytest.fixture
def kubelet(cluster):
    with Kubelet(cluster) as server:
        yield server
