"""The `sitrep` command. Its own verbs are Django management commands, beside Django's."""

import os
import sys
from importlib.metadata import version
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured

USAGE = """\
Sitrep turns an incident report into a reviewed recommendation.

  sitrep serve [--demo]   Serve the dashboard and the API
  sitrep worker           Work the queue, when REDIS_URL is set
  sitrep worker_alive     Fail unless a worker on this host is listening
  sitrep recommend        Advise on a report or piped output, with no server
  sitrep login            Print a one-time sign-in link
  sitrep token NAME       Print a new API token
  sitrep doctor           Check the database, queue, model, sources and Slack
  sitrep eval FILE        Score the advisor on known incidents
  sitrep consume          Read events from Kafka
  sitrep mcp              Serve a running Sitrep to a coding assistant
  sitrep slack_manifest   Print the manifest of the Slack app
  sitrep sample_mcp       Serve sample deployments over MCP
  sitrep backup FILE      Save everything to one file
  sitrep restore FILE     Load such a file into an empty database
  sitrep rotate_key       Encrypt the sources' secrets under a new key

Add --help to any of them. `sitrep help` lists Django's commands too."""


def main() -> None:
    if sys.argv[1:] in ([], ["--help"], ["-h"], ["--version"]):
        print(version("sitrep") if "--version" in sys.argv else USAGE)
        return None
    if sys.argv[1] == "mcp":
        # It is a client of the API, and Django's settings would make it a data directory.
        from sitrep.mcp.command import serve

        return serve(sys.argv[2:])
    # A report may hold any character, whatever the locale says.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # The data directory may be one that others can enter, and the files made there hold incidents and keys.
    os.umask(0o077)
    os.environ["DJANGO_SETTINGS_MODULE"] = "sitrep.settings"
    from django.conf import settings
    from django.core.management import execute_from_command_line
    from django.db import OperationalError

    try:
        # Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["sitrep", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        print(f"sitrep: {error}", file=sys.stderr)
        sys.exit(2)
    except OperationalError as error:
        sys.exit(f"sitrep: The database cannot be used: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
