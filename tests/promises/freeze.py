"""Writes samples of what a release stores, beside those that are typed into its folder.

    python -m tests.promises.freeze [PART...]

It is run as a release is made. After that its samples are never written again, and the next
release gets a folder of its own.
"""

import contextlib
import io
import json
import lzma
import sys
from pathlib import Path
from random import Random

from click.testing import CliRunner

import jalkapallo as jp
from jalkapallo.cards.card import KINDS
from jalkapallo.catalog.decks.lists import shipped_decks
from jalkapallo.cli.main import jalkapallo as root
from jalkapallo.script import declaring
from tests.support import mechanic_texts
from tests.support.golden import play_on
from tests.support.scripts import core

FOLDER = Path(__file__).parents[1] / "data" / "frozen" / "release-2"
CARDS_A_MATCH = 20


def how_they_play(cards):
    return {
        c.id: [c.kind, c.attack, c.defence, c.shirt, list(c.tags), c.copies, c.cost, c.script]
        for c in cards
    }


def matchday():
    decks = [name for name, file in shipped_decks().items() if file.parent.name == "matchday"]
    parts = {
        "cards": how_they_play(jp.load("matchday")),
        "decks": {name: jp.load_deck(name).code for name in decks},
    }
    rows = (
        f'  "{part}": {{\n'
        + ",\n".join(f'    "{k}": {json.dumps(v, ensure_ascii=False)}' for k, v in each.items())
        + "\n  }"
        for part, each in parts.items()
    )
    (FOLDER / "matchday.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def league():
    """The typed sets as other files, and a deck, logs and a sealed report of them."""
    project = jp.load_project(FOLDER)
    cards, rules = project.cards, {"variant": project.variant, "names": ("Reds", "Siniset")}
    counts = {"paper-boy": 3, "paper-boy-promo": 1, "coach": 3, "iceman": 3, "blizzard": 2}
    about = {"name": "First Frost", "author": "design", "notes": "Two\nlines"}
    deck = jp.Deck({cards[card]: copies for card, copies in counts.items()}, **about)
    (FOLDER / "frost.deck").write_text(deck.as_list(cards=cards), "utf-8")
    (FOLDER / "frost-code.txt").write_text(f"{deck.code}\n", "utf-8")

    match = jp.Match(cards, decks=(deck, deck), seed=1, **rules)
    live = io.BytesIO()
    with jp.LogWriter(live, match) as log:
        play_on(match, 1, moves=30)
        log.sync()
        (FOLDER / "partial.jsonl").write_bytes(live.getvalue())
    match.resign("away")
    jp.write_log(match, FOLDER / "resigned.jsonl.gz")
    jp.write_log(match, FOLDER / "resigned-as-home.jsonl.gz", as_team="home")

    with contextlib.chdir(FOLDER):
        for call in (
            "convert winter.yaml winter.json",
            "convert winter.yaml winter.xlsx",
            "convert winter.yaml winter.csv",
            "balance --variant quick -n 4 --bot random --seed 1 --csv report.csv",
        ):
            result = CliRunner().invoke(root, [*call.split(), "--force"])
            assert result.exit_code == 0, result.output


def scripts():
    """Texts of every mechanic, and the phrase book's lines in alternate languages, as played."""
    declaring.load("steps")
    declaring.load("read")
    rng, regulars, logs = Random(2), mechanic_texts.set_of(), {}
    generated = [
        (kind, text)
        for mechanic in mechanic_texts.mechanics().values()
        for kind in KINDS
        if (text := mechanic.text(rng, kind))
    ]
    generated.append(("player", "When played, give this player +2 attack this turn."))
    in_finnish = [
        (kind, jp.check_script(text, kind=kind, cards=regulars).text("fi"))
        for kind, text in generated
    ]
    groups = {"mechanics-en": (generated, regulars), "mechanics-fi": (in_finnish, regulars)}
    for start, lang in enumerate(("en", "fi")):
        lines = [(each.kind, getattr(each, lang)) for each in declaring.EXAMPLES[start::2]]
        groups[f"phrases-{lang}"] = lines, core()
    for group, (texts, known) in groups.items():
        count = -(-len(texts) // CARDS_A_MATCH)
        for part in range(count):
            match = _fullest_match(rng, texts[part::count], known)
            logs[f"{group}-{part + 1}"] = _log(match)
            if group == "mechanics-en":
                logs[f"{group}-{part + 1}-as-away"] = _log(match, as_team="away")
    (FOLDER / "scripts.json.xz").write_bytes(lzma.compress(json.dumps(logs).encode()))


def protection():
    """A card that withstands another, which the random matches of `scripts` seldom show."""
    rock = {"id": "rock", "kind": "player", "attack": 0, "defence": 2, "shirt": 1}
    rock["script"] = "This player cannot be removed."
    sweep = {"id": "sweep", "kind": "event", "script": "Remove all opposing players."}
    cards = [jp.Card.from_dict(keys | {"name": keys["id"].title()}) for keys in (rock, sweep)]
    position = {"home": {"hand": ["sweep"]}, "away": {"formation": ["rock"]}}
    match = jp.Match.from_position(cards, position)
    match.play("play sweep")
    (FOLDER / "withstood.jsonl").write_text(_log(match), "utf-8")


def _fullest_match(rng, texts, known):
    """Of some random matches, the one with the most different cards played and events."""
    trials = []
    for number, (kind, text) in enumerate(texts):
        keys = mechanic_texts.card_with(rng, f"trial-{number}", kind, text) | {"copies": 2}
        keys["tags"] = [tag for tag in keys["tags"] if known.search(f"tag:{tag}")]
        trials.append(jp.Card.from_dict(keys, cards=known))
    kept = [card.replace(copies=2 if not card.script else 0, cards=known) for card in known]
    cards = known.with_cards(*kept, *trials)

    def variety(match):
        events = match.events
        return len({e.card for e in events if e.type == "played"}) + len({e.type for e in events})

    return max((play_on(jp.Match(cards, seed=seed), seed) for seed in range(6)), key=variety)


def _log(match, **options):
    stream = io.BytesIO()
    jp.write_log(match, stream, **options)
    return stream.getvalue().decode()


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (league, scripts, protection, matchday)}
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
