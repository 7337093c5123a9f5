"""From the first move to the way out. However a sitting ends, its match is saved."""

from __future__ import annotations

import shlex
from collections.abc import Mapping

from jalkapallo.cli.output import say
from jalkapallo.cli.playing.dialogue import Dialogue
from jalkapallo.cli.playing.phrases import PHRASES
from jalkapallo.engine.moves import Team
from jalkapallo.engine.question_phrases import named_teams
from jalkapallo.phrases import Phrasebook
from jalkapallo.session.sitting import Sitting


def play(sitting: Sitting, players: Mapping[Team, str], lang: str) -> None:
    phrases = Phrasebook(PHRASES | named_teams(sitting.match.names), lang)
    say(phrases("welcome", seed=sitting.match.seed, file=sitting.file))
    try:
        Dialogue(sitting, phrases).run()
    except EOFError:
        pass
    finally:
        if error := sitting.save_anywhere():
            say(str(error), err=True, fg="yellow")
        say(f"\n{phrases('saved', file=sitting.file)}")
        language = ["--lang", lang] * (lang != "en")
        if sitting.match.over:
            key, words = "watch", ["replay", sitting.file, "--html", "match.html"]
        else:
            seats = [word for team, who in players.items() for word in (f"--{team}", who)]
            key, words = "resume", ["play", "--resume", sitting.file, *seats]
        say(phrases(key, command=shlex.join(["jalkapallo", *words, *language])))
