"""Loaded before Django, so that no test reads the developer's own data, key or queue."""

import atexit
import os
import shutil
import tempfile

from hypothesis import settings

for name in list(os.environ):
    if name.startswith(("SITREP_", "OPENAI_", "CELERY_")) or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]

DATA_DIR = tempfile.mkdtemp(prefix="sitrep-tests-")
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)
os.environ["SITREP_DATA_DIR"] = DATA_DIR
os.environ["DJANGO_SETTINGS_MODULE"] = "sitrep.settings"
if url := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = url

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
