"""python -m tests.lab.recording [NAME...]"""

import os
import sys
from importlib import import_module

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "sitrep.settings"
django.setup()
import_module("tests.lab.recording.recorder").record(sys.argv[1:])
