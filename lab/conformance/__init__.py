"""Seeded random games that look for faults in a variant."""

from squares.lab.conformance.checking import VariantFaultError, check_variant
from squares.lab.conformance.look_alikes import look_alikes

__all__ = ["VariantFaultError", "check_variant", "look_alikes"]
