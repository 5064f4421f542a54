"""A pytest plugin: two more ways in which a mutant counts as killed."""

import signal

import pytest

SECONDS = 5


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """A test that never ends fails. It is processor time, so a busy machine fails none."""
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"no end after {SECONDS} seconds"))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        return (yield)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def pytest_sessionfinish(session):
    """A test file that cannot load its rules has failed. pytest calls that a wrong argument."""
    if session.testsfailed:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
