"""Adds what every route shares to the OpenAPI schema."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from web.api.errors import ErrorSerializer

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, OpenApiParameter.HEADER, description="A write sent again with the same key changes nothing."
)
NULL = {"type": "null"}


class LedgerSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [IDEMPOTENCY_KEY] if self.method != "GET" and self.view.authentication_classes else []

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        error = self._get_response_for_code(ErrorSerializer, "4XX", ["application/json"], direction)  # type: ignore[no-untyped-call]
        return super()._get_response_bodies(direction) | {"4XX": error | {"description": "A refusal or other error."}}


def spell_nullable(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Pydantic describes `int | None` with the type `null`, which OpenAPI 3.0 lacks."""
    for component in result["components"]["schemas"].values():
        for field in component.get("properties", {}).values():
            if NULL in field.get("anyOf", ()):
                field["anyOf"].remove(NULL)
                field["nullable"] = True
    return result
