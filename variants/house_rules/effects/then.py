"""A `then`: the list of all effects."""

from typing import Any

from pydantic import create_model

from squares.core import Options
from squares.variants.house_rules.effects.base import Effect
from squares.variants.house_rules.effects.bill import Cost, Divide, Multiply, Score, TakeSips, Who
from squares.variants.house_rules.effects.play import Ask, CountsAs, PassTurn, Redraw, Say

EFFECTS: tuple[type[Effect], ...] = (
    *(Ask, CountsAs),
    *(Cost, Multiply, Divide, Who, TakeSips, Score),
    *(Redraw, PassTurn, Say),
)
"""In the order in which they are read out. Of two with the same hook, the later one serves both."""

_FIELDS: dict[str, Any] = {kind.key: kind.field() for kind in EFFECTS}
Then: Any = create_model("Then", __base__=Options, __module__=__name__, **_FIELDS)
