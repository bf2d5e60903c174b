import pytest

from planning.attempt import Attempt


@pytest.fixture
def server(model, settings, request):
    # What is learned about a model outlives the test, and ports are reused.
    settings.MODEL, settings.OPENAI_API_KEY = request.node.originalname, ""
    return model


@pytest.fixture
def attempt():
    return Attempt()
