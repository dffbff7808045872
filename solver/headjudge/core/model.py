"""The base of every data model."""

from typing import Any

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, SerializationInfo
from pydantic_core import core_schema


class Model(BaseModel):
    """Immutable and strict about keys. Validators are built on first use, for a quick start."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class OnDemand:
    """Annotates a field whose type is a model, to build its validator only if the field is given.

    A subclass may give it another shape in files, by the first three methods.
    """

    def model_in_file(self, kind: type[Model]) -> type[Model]:
        return kind

    def read(self, given: Any, kind: type[Model]) -> Model:
        return kind.model_validate(given)

    def written(self, value: Model) -> Model:
        return value

    def __get_pydantic_core_schema__(self, kind: type[Model], _: Any) -> core_schema.CoreSchema:
        def dump(value: Model, info: SerializationInfo) -> Any:
            keys = ("mode", "exclude_defaults", "exclude_unset", "exclude_none")
            return self.written(value).model_dump(**{key: getattr(info, key) for key in keys})

        return core_schema.no_info_plain_validator_function(
            lambda given: given if isinstance(given, kind) else self.read(given, kind),
            serialization=core_schema.plain_serializer_function_ser_schema(dump, info_arg=True),
            metadata={"kind": kind},
        )

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        model = self.model_in_file(schema["metadata"]["kind"])
        model.model_rebuild()
        return handler(model.__pydantic_core_schema__)
