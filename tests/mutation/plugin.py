"""A pytest plugin: no cache hides a mutant, and two more ways in which one counts as killed."""

import signal
import sys

import pytest

SECONDS = 5


def pytest_runtest_setup():
    """A cache would answer for a mutant with what the original had worked out."""
    for name, module in list(sys.modules.items()):
        if name.startswith("squares.core.engine."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """A test that never ends fails. It is processor time, so a busy machine fails none."""
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"no end after {SECONDS} seconds"))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        return (yield)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The tests of a file whose rules do not load are not found, and that is a failure too."""
    try:
        return (yield)
    except pytest.UsageError as error:
        pytest.exit(str(error), returncode=pytest.ExitCode.TESTS_FAILED)
