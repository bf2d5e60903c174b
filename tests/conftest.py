import os

import pytest
from django.conf import settings


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Use a database file, which locks as production does, or a PostgreSQL database of this process's own."""
    database = settings.DATABASES["default"]
    on_sqlite = "sqlite" in database["ENGINE"]
    database["TEST"]["NAME"] = str(settings.DATA_DIR / "test.sqlite3") if on_sqlite else f"sitrep_test_{os.getpid()}"
