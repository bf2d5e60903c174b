"""Every route of the site, with N for each argument."""

import re
from contextlib import contextmanager

from django.db import transaction
from django.urls import get_resolver

ARGUMENT = re.compile(r"\(\?P<[^)]+\)|<[^>]+>")


def all_routes(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + ARGUMENT.sub("N", str(entry.pattern)).strip("^$")
        yield from all_routes(entry, route) if hasattr(entry, "url_patterns") else [route]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
