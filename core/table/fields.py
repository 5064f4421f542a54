"""Letting pydantic models have fields of the core's own string types."""

from collections.abc import Callable
from typing import Any

from pydantic_core import core_schema

from squares.core.errors import SquaresError


def read_by(read: Callable[[str], Any]) -> core_schema.CoreSchema:
    def validate(text: str) -> Any:
        try:
            return read(text)
        except SquaresError as error:
            raise ValueError(error) from error

    return core_schema.no_info_after_validator_function(validate, core_schema.str_schema())
