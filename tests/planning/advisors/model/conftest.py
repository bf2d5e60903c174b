import pytest

from planning.attempt import Attempt
from tests.scripted_model import ScriptedModel


@pytest.fixture
def server(settings, request):
    with ScriptedModel() as scripted:
        settings.ADVISOR, settings.OPENAI_BASE_URL = "model", scripted.url
        # What is learned about a model outlives the test, and ports are reused.
        settings.MODEL = request.node.originalname
        yield scripted


@pytest.fixture
def attempt():
    return Attempt()
