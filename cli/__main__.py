"""Starting the `squares` command, and the one place where errors become a status."""

import gc
import os
import sys


def main() -> None:
    sys.unraisablehook = _unless_ctrl_c
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(130)


def _unless_ctrl_c(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python would show a traceback for a Ctrl-C that comes while it shuts down."""
    if unraisable.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(unraisable)


def _run() -> None:
    # Imports make many objects and no garbage, so collecting during them only delays the start.
    gc.disable()
    # pydantic would search every installed package for plugins that watch its validations.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imported from deep inside our own imports, pydantic can run just at the end of a block of
    # Python's stack. Then each of its calls has the system map and unmap another block.
    import pydantic.fields
    import pydantic.main  # noqa: F401

    from squares.cli.app import app_for
    from squares.cli.console import flush_stdout, prepare_streams, show_traceback, warn
    from squares.cli.shell import at_home
    from squares.core import SquaresError

    # --debug may stand anywhere, so that it can be added to the end of a command that failed.
    words = [at_home(word) for word in sys.argv[1:] if word != "--debug"]
    # Typer expands *.yaml on Windows, but only in the words that it takes from sys.argv itself.
    sys.argv[1:] = ["--debug", *words] if "--debug" in sys.argv else words
    app = app_for(sys.argv[1] if words else "")
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    prepare_streams()
    try:
        try:
            app(prog_name="squares")
        finally:
            flush_stdout()
    except BrokenPipeError:
        sys.exit(1)
    except (SquaresError, OSError) as error:
        show_traceback(error)
        if isinstance(error, OSError) and error.strerror:
            warn(f"{error.filename or 'squares'}: {error.strerror}.", "red")
        else:
            warn(error, "red")
        sys.exit(2)


if __name__ == "__main__":
    main()
