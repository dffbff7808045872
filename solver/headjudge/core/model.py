"""The base of every data model."""

from typing import Any

from pydantic import (
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    SerializationInfo,
)
from pydantic_core import core_schema


class Model(BaseModel):
    """Immutable and strict about keys. Validators are built on first use, for a quick start."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def on_demand(model: type[Model]) -> GetPydanticSchema:
    """Annotate a field of type `model`, to build its validator only if the field is given."""

    def json_schema(_: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        model.model_rebuild()
        return handler(model.__pydantic_core_schema__)

    def dump(value: Model, info: SerializationInfo) -> Any:
        keys = ("mode", "exclude_defaults", "exclude_unset", "exclude_none")
        return value.model_dump(**{key: getattr(info, key) for key in keys})

    serialization = core_schema.plain_serializer_function_ser_schema(dump, info_arg=True)
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(
            model.model_validate, serialization=serialization
        ),
        json_schema,
    )
