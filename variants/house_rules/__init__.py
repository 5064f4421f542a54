"""Rules that a host writes as `when` and `then`. They are data: nothing is evaluated."""

from squares.variants.house_rules.options import HouseRulesOptions
from squares.variants.house_rules.variant import HouseRules

__all__ = ["HouseRules", "HouseRulesOptions"]
