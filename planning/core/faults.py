from enum import StrEnum


class FaultKind(StrEnum):
    TIMEOUT = "timeout"  # The call passed its deadline.
    THROTTLED = "throttled"  # The other side is up, and asks us to wait.
    OUTAGE = "outage"  # Unreachable, or a 5xx.
    PERMANENT = "permanent"  # Trying again cannot help: a wrong key, an empty account, an unusable reply.


class Fault(Exception):
    """A step could not be done. The message is for the operator, and names the cause."""

    def __init__(self, message: str, kind: FaultKind = FaultKind.PERMANENT, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after = retry_after
