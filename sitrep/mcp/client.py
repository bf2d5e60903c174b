"""Calls Sitrep's API. Whatever goes wrong becomes a tool's error that names the cause."""

import json
import logging
from dataclasses import dataclass, field
from typing import Any

import httpx2
from mcp.server.mcpserver.exceptions import ToolError

logger = logging.getLogger(__name__)

Json = dict[str, Any]

_TIMEOUT = httpx2.Timeout(50, connect=10)
_CHECK_ADDRESS = "Check SITREP_URL."


@dataclass(frozen=True)
class Client:
    url: str
    token: str = field(repr=False)

    async def get(self, path: str, **query: str | int) -> Json:
        return await self._request("GET", path, params=query)

    async def post(self, path: str, **body: str) -> Json:
        return await self._request("POST", path, content=json.dumps(body))

    async def _request(self, method: str, path: str, **options: Any) -> Json:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        try:
            async with httpx2.AsyncClient(headers=headers, timeout=_TIMEOUT) as client:
                response = await client.request(method, f"{self.url}/api/v1{path}", **options)
        except httpx2.TimeoutException:
            raise _logged(f"Sitrep at {self.url} did not answer in time.") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            cause = str(error).rstrip(".") or type(error).__name__
            raise _logged(f"Sitrep at {self.url} could not be reached: {cause}. Is it running there?") from None
        if (body := _object_in(response)) is None or not response.is_success:
            raise _logged(self._problem(response, path, (body or {}).get("detail")))
        return body

    def _problem(self, response: httpx2.Response, path: str, detail: object) -> str:
        status = response.status_code
        if response.is_redirect:
            return f"{self.url} redirects (HTTP {status}), and the token is not sent on. Give the final address."
        if not detail:
            return f"The answer from {self.url} (HTTP {status}) is not one of Sitrep's API. {_CHECK_ADDRESS}"
        if status == 401:
            return f"Sitrep at {self.url} refused the token in SITREP_TOKEN. It is wrong, or has been revoked."
        if status == 404:
            return f"Sitrep has nothing at {path}. Check the id."
        return f"Sitrep refused this (HTTP {status}): {str(detail)[:1000]}"


def _object_in(response: httpx2.Response) -> Json | None:
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None


def _logged(problem: str) -> ToolError:
    logger.warning("%s", problem)
    return ToolError(problem)
