"""Results as the plain dicts and lists that `--json` prints."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import cattrs
from cattrs.gen import make_dict_unstructure_fn

_converter = cattrs.Converter(unstruct_collection_overrides={Sequence: list, tuple: list})
_converter.register_unstructure_hook_func(
    lambda kind: hasattr(kind, "to_dict"), lambda part: part.to_dict()
)


def plain(result: Any, *omitted: str) -> dict[str, Any]:
    """The fields of an attrs object. Any part of it that has a `to_dict` speaks for itself."""
    return _unstructurer(result.__class__, omitted)(result)


@functools.cache
def _unstructurer(kind: type, omitted: tuple[str, ...]) -> Callable[[Any], dict[str, Any]]:
    overrides: dict[str, Any] = dict.fromkeys(omitted, cattrs.override(omit=True))
    return make_dict_unstructure_fn(kind, _converter, **overrides)
