from django.http import HttpRequest
from ninja import Router

from sitrep.operations.state import State, current_state

router = Router(tags=["Operations"])


@router.get("/status", response=State)
def read_status(request: HttpRequest) -> State:
    return current_state()
