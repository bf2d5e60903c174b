"""GitHub's REST API, and the parts of its answers that are read."""

import re
import shlex
from datetime import UTC, datetime
from typing import TypeVar
from urllib.parse import urlsplit

import httpx2
from pydantic import AliasPath, AwareDatetime, BaseModel, Field

from planning.core.wording import utc
from planning.evidence.commits import Commit
from planning.evidence.connection import http_client, typed_body
from planning.evidence.fetch import Fetch

# A comparison carries the patch of every file.
_MAX_BYTES = 24_000_000

T = TypeVar("T")


class Deployment(BaseModel):
    id: int
    sha: str = Field(pattern=r"^[0-9a-f]{7,64}$")
    ref: str = ""
    description: str | None = None
    created_at: AwareDatetime


class Status(BaseModel):
    state: str
    created_at: AwareDatetime
    log_url: str | None = None


class ListedCommit(BaseModel):
    sha: str
    html_url: str = ""
    message: str = Field(validation_alias=AliasPath("commit", "message"))


class Comparison(BaseModel):
    status: str
    total_commits: int
    behind_by: int = 0
    html_url: str = ""
    commits: list[ListedCommit]

    def newest_first(self) -> list[Commit]:
        return [Commit(each.sha, each.message, each.html_url) for each in reversed(self.commits)]


def gh_command(fetch: Fetch, path: str, jq: str) -> str:
    host = urlsplit(fetch.source.url).netloc.removeprefix("api.")
    elsewhere = [] if host == "github.com" else ["--hostname", host]
    return shlex.join(["gh", "api", *elsewhere, f"repos/{fetch.prepared}/{path}", "--jq", jq])


async def get(fetch: Fetch, path: str, shape: type[T]) -> tuple[T, bool]:
    """The answer, and whether it has a next page."""
    address = fetch.source.url.rstrip("/")
    # Older Enterprise servers know no later version.
    version = "2022-11-28" if address.endswith("/api/v3") else "2026-03-10"
    async with http_client(fetch.source, max_bytes=_MAX_BYTES, advise=_advice) as client:
        client.headers.setdefault("X-GitHub-Api-Version", version)
        response = await client.get(f"{address}/{path}", headers={"Accept": "application/vnd.github+json"})
        response.raise_for_status()
    return await typed_body(response, shape, api="GitHub's API"), "next" in response.links


def _advice(response: httpx2.Response) -> str:
    status, headers = response.status_code, response.headers
    if status in (403, 429):
        if (wait := headers.get("retry-after", "")).isdecimal():
            return f"GitHub is throttling it. Try again in {wait} seconds."
        reset = headers.get("x-ratelimit-reset", "")
        if headers.get("x-ratelimit-remaining") == "0" and re.fullmatch(r"\d{10}", reset):
            return f"Its allowance of requests is used up until {utc(datetime.fromtimestamp(int(reset), UTC))}."
        if status == 429 or "rate limit" in response.text.lower():
            return "GitHub is throttling it. Try again in a minute."
    return {
        301: "The repository may have been renamed: give its new name.",
        403: "Its token must be allowed to read Contents and Deployments.",
        404: "Check the address and the repository's name. A private one answers so to a token that may not read it.",
    }.get(status, "")
