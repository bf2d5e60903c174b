from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from planning.core.redaction import redact, redact_secrets
from sitrep.accounts.models import ApiToken, Role
from sitrep.accounts.roles import can_respond


def _mask_for_viewers(text: str, info: ValidationInfo) -> str:
    return _for_caller(text, redact(text), info)


def _mask_secrets_for_viewers(text: str, info: ValidationInfo) -> str:
    return _for_caller(text, redact_secrets(text), info)


def _for_caller(text: str, masked: str, info: ValidationInfo) -> str:
    if masked == text or not info.context:
        return masked
    caller = info.context["request"].auth
    may_edit = caller.role != Role.VIEWER if isinstance(caller, ApiToken) else can_respond(caller)
    return text if may_edit else masked


# Text that a person typed. Only those who may edit it get it back with any secrets still in it.
Typed = Annotated[str, AfterValidator(_mask_for_viewers)]
# The same, of text that is written for others to read, and so keeps its email addresses.
Published = Annotated[str, AfterValidator(_mask_secrets_for_viewers)]
