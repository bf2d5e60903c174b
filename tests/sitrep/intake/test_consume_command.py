import signal
import sys

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture(autouse=True)
def own_signal_handlers():
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "confluent_kafka", None)

    with pytest.raises(CommandError, match=r"pip install \".\[kafka\]\""):
        call_command("consume")


def test_without_brokers_it_names_the_setting():
    with pytest.raises(CommandError, match="SITREP_KAFKA_BROKERS"):
        call_command("consume")


@pytest.mark.parametrize(("option", "cause"), [("hunter2", "key=value"), ("sasl.pasword=hunter2", "sasl.pasword")])
def test_a_bad_option_is_named_without_its_value(settings, option, cause):
    settings.KAFKA_BROKERS, settings.KAFKA_OPTIONS = "127.0.0.1:1", [option]

    with pytest.raises(CommandError, match=cause) as error:
        call_command("consume")

    assert "hunter2" not in str(error.value)
