"""Prints docs/recipes.md, for `make recipes`."""

from itertools import groupby
from operator import attrgetter

from squares.configs.recipes import recipes

OPENING = """\
<!-- `make recipes` writes this page from configs/recipes/recipes.yaml. -->

# Recipes

Each recipe is a whole rule file. Save one as `friday.yaml`, and run
`squares play --rules friday.yaml`. To combine recipes, join their `rules`, `counters` and `roles`,
or tap them together [on the page](choosing.md). [House rules](house-rules.md) explains every word.
"""


def page():
    parts = [OPENING]
    for section, listed in groupby(recipes(), attrgetter("section")):
        parts.append(f"## {section}\n")
        for recipe in listed:
            parts += [f"### {recipe.title}\n", f"```yaml\n{recipe.yaml}```\n"]
            if person := recipe.person:
                parts.append(f"Put the name of {person['is']} in place of {person['name']}.\n")
            parts += [f"{recipe.about}\n"] if recipe.about else []
    return "\n".join(parts)


if __name__ == "__main__":
    print(page(), end="")
