"""Reads the address and the token, and serves over stdio. Standard output is the protocol's alone."""

import logging
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from sitrep.mcp.client import Client
from sitrep.mcp.tools import server_for

DEFAULT_URL = "http://127.0.0.1:8000"


def serve(arguments: Sequence[str]) -> None:
    description = "Serve a running Sitrep to a coding assistant over stdio. Put an API token in SITREP_TOKEN."
    parser = ArgumentParser(prog="sitrep mcp", description=description)
    parser.add_argument("--url", help=f"The server's address. The default is SITREP_URL, or else {DEFAULT_URL}.")
    url = parser.parse_args(arguments).url or os.environ.get("SITREP_URL", "").strip() or DEFAULT_URL
    try:
        client = Client(parse_address(url), parse_token(os.environ.get("SITREP_TOKEN", "")))
    except ValueError as error:
        parser.exit(2, f"sitrep mcp: {error}\n")
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="sitrep mcp: %(message)s")
    with suppress(KeyboardInterrupt):
        server_for(client).run()


def parse_address(text: str) -> str:
    """The site's, though the API's may be given."""
    try:
        parts = urlsplit(text.strip())
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or re.search(r"[\s@]", parts.netloc):
        raise ValueError("The address (--url or SITREP_URL) must start with http:// or https://, and hold no password.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/api/v1')}"


def parse_token(text: str) -> str:
    token = re.sub(r"(?i)^bearer +", "", text.strip().removeprefix("\ufeff"))
    if not token:
        raise ValueError("SITREP_TOKEN is not set. `sitrep token NAME` on the server makes one.")
    if not (token.isascii() and token.isprintable()):
        raise ValueError("SITREP_TOKEN holds a character that no token has. Copy it again.")
    return token
