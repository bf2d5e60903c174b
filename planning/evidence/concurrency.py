import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

T = TypeVar("T")


async def gather_or_cancel(requests: Iterable[Awaitable[T]]) -> list[T]:
    """Like `asyncio.gather`, but the first failure stops the rest, which no deadline would reach afterwards."""
    tasks = [asyncio.ensure_future(request) for request in requests]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
