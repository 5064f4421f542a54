"""Seeded random games that look for faults in a variant."""

from squares.lab.conformance.checking import VariantFaultError, check_variant, stale_sentences

__all__ = ["VariantFaultError", "check_variant", "stale_sentences"]
