"""HTTP to a source: its credentials, the cap on what it may send, and its failures in plain words."""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import TypeVar, cast
from urllib.parse import urlsplit

import httpx2
from django.conf import settings
from pydantic import TypeAdapter, ValidationError

from planning.evidence.fetch import UnusableSource
from planning.models.sources import EvidenceSource

MAX_BYTES = 8_000_000

_ADVICE = {401: "Check its secret.", 403: "Check its secret.", 404: "Check its address.", 405: "Check its address."}
_REDIRECT_ADVICE = "Sitrep does not follow it: give the final address."
_UNTRUSTED = re.compile(r"certificate verify failed: (.+?)\.?(?: \(_ssl|$)")
# Some hosted servers take their key as a part of the path, and viewers read the trail.
_POSSIBLE_KEY = re.compile(r"[^/]{20,}")

T = TypeVar("T")

# A kind's own words for a failing status, or "" for the usual ones. The body of a POST's answer is not read yet.
Advise = Callable[[httpx2.Response], str]


class SourceConnection:
    """It remembers what went wrong, since the MCP client hides both a status and an error while reading."""

    def __init__(self, source: EvidenceSource, *, max_bytes: int | None = None, advise: Advise | None = None) -> None:
        if problem := source.key_problem:
            raise UnusableSource(problem)
        secret = source.secret
        if not (secret.isascii() and secret.isprintable()):
            raise UnusableSource("Its secret holds a character that no token has. Copy it again.")
        self._host = urlsplit(source.url).netloc.rpartition("@")[2]
        self._max_bytes, self._advise = max_bytes or MAX_BYTES, advise
        self._received = 0
        self._refusal = self._bad_status = ""
        headers = httpx2.Headers({"Authorization": f"Bearer {secret}"} if secret and not source.username else {})
        headers.update(source.headers)
        # A compressed reply could unpack to any size.
        headers["Accept-Encoding"] = "identity"
        self.client = httpx2.AsyncClient(
            auth=(source.username, secret) if source.username else None,
            headers=headers,
            # The deadline belongs to the caller. This is the timeout for closing a cancelled request.
            timeout=settings.EVIDENCE_TIMEOUT + 1,
            verify=_trusted_certificates(source.ca_certificate),
            follow_redirects=False,
            event_hooks={"response": [self._watch]},
        )

    def explain(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        cause = str(error).rstrip(".") or type(error).__name__
        if self._refusal or isinstance(error, UnusableSource):
            return self._refusal or str(error)
        if isinstance(error, httpx2.HTTPStatusError):
            return self.status_problem(error.response)
        if untrusted := _UNTRUSTED.search(cause):
            return f"The certificate of {self._host} is not trusted: {untrusted[1]}. Check the source's CA certificate."
        if isinstance(error, httpx2.TimeoutException):
            return f"The server at {self._host} did not answer in time."
        if isinstance(error, httpx2.ConnectError):
            return f"The server at {self._host} could not be reached: {cause}."
        if isinstance(error, httpx2.TransportError):
            return f"The connection to {self._host} broke: {cause}."
        return self._bad_status or f"The server at {self._host} gave no usable answer: {cause}."

    def status_problem(self, response: httpx2.Response) -> str:
        usual = _REDIRECT_ADVICE if response.is_redirect else _ADVICE.get(response.status_code, "")
        advice = (self._advise and self._advise(response)) or usual
        status = f"HTTP {response.status_code} {response.reason_phrase}".strip()
        return f"The server at {self._host} answered {status}. {advice}".strip()

    async def _watch(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            # A 400 carries the protocol's own account of the error, which says more.
            explained = response.is_success or response.status_code == 400
            self._bad_status = "" if explained else self.status_problem(response)
        if response.headers.get("Content-Encoding", "identity").lower() != "identity":
            self._refuse("The server compressed its answer, although it was asked not to.")
        response.stream = _Counted(cast(httpx2.AsyncByteStream, response.stream), self._count)

    def _count(self, size: int) -> None:
        self._received += size
        if self._received > self._max_bytes:
            self._refuse(f"The answer is larger than the limit of {self._max_bytes // 1_000_000} MB. Ask for less.")

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        raise UnusableSource(reason)


@asynccontextmanager
async def http_client(
    source: EvidenceSource, *, max_bytes: int | None = None, advise: Advise | None = None
) -> AsyncIterator[httpx2.AsyncClient]:
    """A client with the source's credentials. Whatever fails inside leaves as UnusableSource, with its cause."""
    connection = SourceConnection(source, max_bytes=max_bytes, advise=advise)
    try:
        async with connection.client:
            yield connection.client
    except Exception as error:
        raise UnusableSource(connection.explain(error)) from None


async def typed_body(response: httpx2.Response, shape: type[T], *, api: str) -> T:
    """Parsed off the event loop, which model calls share."""
    try:
        return await asyncio.to_thread(TypeAdapter(shape).validate_json, response.content)
    except ValidationError:
        raise UnusableSource(f"The answer is not what {api} gives. Check the address.") from None


def shown_address(url: str) -> str:
    """For a command in the trail."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{_POSSIBLE_KEY.sub('<key>', parts.path)}"


class _Counted(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, count: Callable[[int], None]) -> None:
        self._stream, self._count = stream, count

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            self._count(len(chunk))
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


@lru_cache(maxsize=64)
def _trusted_certificates(own: str) -> ssl.SSLContext:
    if not own:
        return httpx2.create_ssl_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # So that an intermediate CA's certificate is enough, as it is for curl and kubectl.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        # A bundle's comments may hold letters that `cadata` refuses.
        context.load_verify_locations(cadata=own.encode("ascii", "ignore").decode())
    except (ssl.SSLError, ValueError):
        raise UnusableSource("Its CA certificate cannot be read. It must be in PEM.") from None
    return context
