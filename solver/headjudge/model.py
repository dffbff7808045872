"""The base of every data model."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Immutable and strict about keys. Validators are built on first use, for a quick start."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
