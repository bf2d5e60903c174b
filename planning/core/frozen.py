from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """A value that never changes, and that is stored as JSON."""

    model_config = ConfigDict(frozen=True)
