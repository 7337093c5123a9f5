"""From what a user calls a bot to the bot."""

from __future__ import annotations

import contextlib
import difflib
import importlib
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from jalkapallo import limits
from jalkapallo.bots.bot import Bot
from jalkapallo.bots.greedy import GreedyBot
from jalkapallo.bots.random_bot import RandomBot
from jalkapallo.bots.search import SearchBot
from jalkapallo.errors import BotError, UsageError

BotSpec: TypeAlias = str | Bot | Callable[[], Bot]

BUILT_IN: dict[str, Callable[[], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def load_bot(spec: BotSpec) -> Bot:
    """The bot that `spec` names.

    Args:
        spec: `random`, `greedy`, `search`, or `search:200` for a budget in iterations. Or a bot
            of your own: an object with `choose(view)`, a class or function that makes one, or
            `module:name` of any of those. The module may be in the current folder.

    Raises:
        UsageError: If `spec` does not name a bot.
        BotError: If your module cannot be imported, or what it names is no bot.
    """
    if not isinstance(spec, str):
        if not (callable(spec) or _is_bot(spec)):
            raise UsageError(f"A bot is a name or an object with choose(view), not {spec!r:.80}.")
        return _made(spec, bot_name(spec))
    if spec in BUILT_IN:
        return BUILT_IN[spec]()
    module, _, name = spec.rpartition(":")
    if module == "search" and not name.isidentifier():
        return SearchBot(_budget(name))
    if not all(part.isidentifier() for part in (*module.split("."), *name.split("."))):
        near = difflib.get_close_matches(spec.lower(), BUILT_IN, 1)
        raise UsageError(
            f"There is no bot called {spec!r:.80}. "
            + (f'Did you mean "{near[0]}"? ' if near else "")
            + "A bot is random, greedy, search, search:ITERATIONS or module:name."
        )
    with _current_folder_on_path():
        return _made(_imported(module, name), spec)


def bot_name(spec: BotSpec) -> str:
    """What a report calls the bot: the text it was given as, its `name`, or its class's."""
    if isinstance(spec, str):
        return spec
    name = getattr(spec, "name", None)
    return name if isinstance(name, str) else getattr(spec, "__name__", type(spec).__name__)


def _budget(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= limits.SEARCH_ITERATIONS:
        raise UsageError(
            f"The budget of search is 1 to {limits.SEARCH_ITERATIONS:,} iterations, "
            f"as in search:200, not {text!r:.40}."
        )
    return int(text)


@contextlib.contextmanager
def _current_folder_on_path() -> Iterator[None]:
    """Last on the path, so that a stray file there cannot stand in for an installed module."""
    folder = str(Path.cwd())
    sys.path.append(folder)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            del sys.path[len(sys.path) - 1 - sys.path[::-1].index(folder)]


def _imported(module: str, name: str) -> object:
    try:
        found: object = importlib.import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            hint = " Leave out the .py." if module.endswith(".py") else ""
            raise BotError(
                f"The bot {module}:{name} could not be loaded: there is no module {module} "
                f"in the current folder or among the installed ones.{hint}"
            ) from None
        raise _failure(f"{module}:{name}", error) from error
    for part in name.split("."):
        if not hasattr(found, part):
            near = difflib.get_close_matches(part, dir(found), 1)
            hint = f' Did you mean "{near[0]}"?' if near else ""
            raise BotError(
                f"The bot {module}:{name} could not be loaded: {module} has no {name}.{hint}"
            )
        found = getattr(found, part)
    return found


def _made(thing: object, name: str) -> Bot:
    if callable(thing) and not _is_bot(thing):
        try:
            thing = thing()
        except (Exception, SystemExit) as error:
            raise _failure(name, error) from error
    if not (isinstance(thing, Bot) and _is_bot(thing)):
        raise BotError(f"{name} is not a bot: it has no method choose(view).")
    return thing


def _is_bot(thing: object) -> bool:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


def _failure(name: str, error: BaseException) -> BotError:
    return BotError(f"The bot {name} could not be loaded: {type(error).__name__}: {error}")
