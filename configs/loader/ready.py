"""The ready rule files: those that come with Squares, and those that packages ship."""

from contextlib import suppress
from pathlib import Path

from squares import configs
from squares.configs.loader.nodes import slug
from squares.core.errors import FileError, SquaresError
from squares.core.plugins import chosen, installed, load_entry_point, package_of

DEFAULT_BOARD = "gassen"
"""The board of a file that names none, and the ready file that has nothing else."""

_GROUP = "squares.rules"
BUILT_IN_FOLDER = Path(configs.__file__).parent


def ready_names() -> list[str]:
    """The name of every ready file, also of one that is broken. No package is imported."""
    return sorted({path.stem for path in BUILT_IN_FOLDER.glob("*.yaml")} | installed(_GROUP).keys())


def ready_name(text: str) -> str | None:
    """The ready file that a host means by a text such as `House.yaml`."""
    name = slug(text).removesuffix(".yaml")
    return name if name in ready_names() else None


def ready_path(name: str) -> Path:
    """Where one of `ready_names` lies. A package's file is used in place of a built-in one."""
    if not (points := installed(_GROUP).get(name)):
        return BUILT_IN_FOLDER / f"{name}.yaml"
    try:
        package = load_entry_point(points, f'the rule file "{name}"')
    except SquaresError as error:
        raise FileError(name, None, str(error)) from error
    point = chosen(points)
    file = f"{point.name}.yaml"
    paths = (Path(folder, file) for folder in getattr(package, "__path__", ()))
    if not (path := next(filter(Path.is_file, paths), None)):
        owner = package_of(point)[0]
        cause = (
            f"{owner} ships this rule file, but {point.value} is no package with a {file} in it."
        )
        raise FileError(name, None, cause)
    return path


def replacement_notice(name: str) -> str | None:
    """What to tell the host if a package's ready file is used in place of a built-in one."""
    if not (
        (points := installed(_GROUP).get(name)) and (BUILT_IN_FOLDER / f"{name}.yaml").exists()
    ):
        return None
    return f'The package {package_of(points[0])[0]} replaces the ready rule file "{name}".'


def ready_rules() -> dict[str, Path]:
    """Every ready file that can be found, by name."""
    paths = {}
    for name in ready_names():
        with suppress(FileError):
            paths[name] = ready_path(name)
    return paths
