"""A pytest plugin that fails a test which never ends. A busy machine does not set it off."""

import signal

import pytest

SECONDS = 5


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"no end after {SECONDS} seconds"))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        return (yield)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
