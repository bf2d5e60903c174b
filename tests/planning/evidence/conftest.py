import pytest

from tests.support.evidence_servers import McpServer
from tests.support.people import user_with_role


@pytest.fixture(scope="session")
def running_mcp():
    with McpServer() as server:
        yield server


@pytest.fixture
def mcp(running_mcp):
    running_mcp.answers, running_mcp.calls, running_mcp.authorizations, running_mcp.refusal = {}, [], [], None
    return running_mcp


@pytest.fixture
def admin(db, client):
    client.force_login(user_with_role("admin"))
    return client
