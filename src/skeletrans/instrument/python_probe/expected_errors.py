"""Drops the types seen while a test provokes a TypeError on purpose."""

from collections.abc import Callable
from typing import Any
from unittest import case

import pytest

from . import recorder


def install() -> None:
    _watch(pytest.RaisesExc, lambda context: context.expected_exceptions)
    _watch(case._AssertRaisesContext, lambda context: context.expected)


def _watch(manager: Any, expected_of: Callable[[Any], object]) -> None:
    enter, leave = manager.__enter__, manager.__exit__

    def entering(context: Any) -> Any:
        expected = expected_of(context)
        context.held_back = None
        if TypeError in (expected if isinstance(expected, tuple) else [expected]):
            seen: set[recorder.Sighting] = set()
            context.held_back = recorder.sightings_into(seen), seen
            context.held_back[0].__enter__()
        return enter(context)

    def leaving(context: Any, kind: type | None, *error: object) -> Any:
        __tracebackhide__ = True
        if context.held_back:
            block, seen = context.held_back
            block.__exit__(None, None, None)
            if not (kind and issubclass(kind, TypeError)):
                recorder.sightings.update(seen)
        return leave(context, kind, *error)

    manager.__enter__, manager.__exit__ = entering, leaving
