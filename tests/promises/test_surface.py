"""A program written against a release keeps working in every later one."""

import ast
import inspect
import typing
from pathlib import Path

import jalkapallo as jp
from jalkapallo.problem_codes import CODES
from tests.promises.surface import promised, surface


def test_the_surface_is_the_one_that_was_promised():
    now = surface()
    assert not promised() - now, "These were released, and must stay."
    assert not now - promised(), "If these are meant to be public: python -m tests.promises.surface"


def test_every_public_name_is_documented():
    assert not [name for name in jp.__all__ if not getattr(jp, name).__doc__]


def test_every_error_is_a_jalkapallo_error():
    things = [getattr(jp, name) for name in jp.__all__]
    errors = [each for each in things if inspect.isclass(each) and issubclass(each, Exception)]
    assert len(errors) > 10
    assert all(issubclass(error, jp.JalkapalloError) for error in errors)


def test_what_a_function_returns_is_exported():
    returned = set()
    for name in jp.__all__:
        if inspect.isfunction(function := getattr(jp, name)):
            hint = function.__annotations__["return"]
            hint = eval(hint, function.__globals__) if isinstance(hint, str) else hint
            returned |= {hint, *typing.get_args(hint)} - {None}
    ours = {each.__name__ for each in returned if each.__module__.startswith("jalkapallo")}
    assert "Results" in ours
    assert ours <= set(jp.__all__)


def test_every_listed_problem_code_is_in_use():
    """The other way round, `conftest.py` refuses a problem whose code is not listed."""
    sources = [p for p in Path(jp.__file__).parent.rglob("*.py") if p.stem != "problem_codes"]
    trees = [ast.parse(source.read_text("utf-8")) for source in sources]
    words = {n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    assert set(CODES) <= words
