"""The `jalkapallo` command: finds the subcommand, and turns every failure into a message."""

import codecs
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from jalkapallo.cli.build import version_option

_COMMANDS = Path(__file__).with_name("commands")
_INTERRUPTED = 130


class _Commands(click.Group):
    """Imports a command only when it is called or listed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(
            f"jalkapallo.cli.commands.{cmd_name}"
        ).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not args[0].startswith("-") and not ctx.resilient_parsing:
            from jalkapallo.words import did_you_mean

            ctx.fail(f"No such command {args[0]!r}.{did_you_mean(args[0], names)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        wants_json = "--json" in ctx.args  # known even if the call is too wrong to be parsed
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()  # here, where click turns a closed pipe into a quiet exit
        except click.UsageError as error:
            from jalkapallo.cli.output import report_wrong_call

            raise report_wrong_call(error, as_json=wants_json) from None
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(_INTERRUPTED)
        except Exception as error:
            from jalkapallo.cli.output import report_failure

            if os.environ.get("JALKAPALLO_DEBUG") and not _is_no_bug(error):
                raise
            ctx.exit(report_failure(error, as_json=ctx.meta.get("json", False)))
        return result


def _is_no_bug(error: Exception) -> bool:
    from jalkapallo.errors import JalkapalloError

    return isinstance(error, JalkapalloError | OSError)


@click.group("jalkapallo", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@version_option
def jalkapallo() -> None:
    """Write, test, balance, print and replay cards for the football card game."""


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that lacks a letter: the nearest that it has, not a crash."""
    from jalkapallo.words import in_ascii

    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end


def main() -> None:
    codecs.register_error("jalkapallo", _stand_in)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="jalkapallo")
    try:
        jalkapallo(prog_name="jalkapallo")
    except OSError as error:  # as when --help is sent to a full disk
        from jalkapallo.cli.output import report_failure

        sys.exit(report_failure(error, as_json=False))
