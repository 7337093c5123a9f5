"""The real server, asked as its page would ask it, and as it should not be asked."""

import ast
import json
import signal
from pathlib import Path

import pytest

import jalkapallo as jp
from jalkapallo.studio.friendly import Friendly, kick_off
from tests.support.studio import opened, until

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>1</script></svg>'


def test_it_is_built_from_public_names_and_the_shared_pages():
    shared = ("jalkapallo.studio", "jalkapallo.render.web", "jalkapallo.phrases")
    for file in (Path(jp.__file__).parent / "studio").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("jalkapallo"):
                assert node.module.startswith(shared), file
            elif isinstance(node, ast.Import):
                assert not any(each.name.startswith("jalkapallo.") for each in node.names), file
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
                assert not node.attr.startswith("_") or node.attr == "__init__", file
                assert ast.unparse(node.value) != "jp" or node.attr in jp.__all__, file


def test_without_the_extra_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setattr("jalkapallo.cli.commands.studio.find_spec", lambda name: None)
    result = cli("studio")
    assert result.exit_code != 0
    assert 'pip install ".[studio]"' in result.output


def test_a_port_that_is_taken_is_named(server, cli, tmp_path):
    result = cli("studio", tmp_path, "--port", server.parts.port, "--no-browser")
    assert f"Port {server.parts.port} cannot be used" in result.output


def test_it_answers_only_its_own_page_with_the_key(studio):
    own = f"http://{studio.parts.netloc}"
    assert studio.parts.hostname == "127.0.0.1"
    assert studio.send("pulse", Origin=own)[0] == 200
    assert studio.send("pulse", Host=f"localhost:{studio.parts.port}")[0] == 200
    for path in ("/", "/pulse", "/wrong/pulse", "/%C3%A4/", f"{studio.parts.path[:-2]}/pulse"):
        assert studio.send(path)[0] == 403
    for headers in ({"Host": "example.invalid"}, {"Origin": f"{own}0"}, {"Origin": "null"}):
        assert studio.send("undo", {}, **headers)[0] == 403


def test_nothing_outside_the_folder_is_written_or_served(studio, tmp_path):
    (tmp_path / "secret.svg").write_bytes(SVG)
    (outside := tmp_path / "set.yaml").write_text(text := "cards: [{name: Elk, kind: event}]")
    (studio.folder / "jalkapallo.toml").unlink()
    (studio.folder / "linked.yaml").symlink_to(outside)
    (studio.folder / "art").symlink_to(tmp_path)
    for path, body in {
        "save": {"key": "elk", "changes": {"cost": 2}},
        "art?file=cards.yaml&name=new.svg": SVG,
        "art?file=art/secret.svg": None,
        f"art?file={tmp_path}/secret.svg": None,
    }.items():
        assert "outside the studio's folder" in studio.refusal(path, body)
    assert "cannot be read" in studio.refusal("save", {"key": "+", "file": "../set.yaml"})
    assert sorted(each.name for each in tmp_path.iterdir()) == ["secret.svg", "set.yaml"]
    assert outside.read_text() == text


def test_art_replaces_no_file_and_runs_no_script(studio):
    add = "art?file=cards.yaml&name=../My%20Fox.SVG"
    assert studio.ask(add, SVG) == studio.ask(add, SVG) == {"art": "art/my-fox.svg"}
    assert studio.ask(add, SVG + b"\n") == {"art": "art/my-fox-2.svg"}
    assert b"<script" not in studio.send("art?file=art/my-fox.svg")[1]
    assert "PNG" in studio.refusal(add, b"text")
    assert "PNG" in studio.refusal("art?file=cards.yaml")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("save", b"{"),
        ("save", []),
        ("preview", {"key": "baker", "changes": 7}),
        ("run/set", {"bot": "os:getcwd"}),
        ("run/set", {"matches": "many"}),
        ("run/other", {}),
        ("match", {"bot": "os:getcwd"}),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(server, path, body):
    assert server.refusal(f"{path}?lang=fi", body) == "Pyyntöä ei ymmärretty."


@pytest.mark.parametrize("value", [None, 7, "x", [[1]], {"en": [1]}, "\ud800", 1.5])
def test_a_card_with_any_value_under_any_key_is_previewed(server, value):
    for key in ("kind", "name", "attack", "tags", "script", "art", "reprints", "id", "other"):
        assert "faults" in server.ask("preview?caret=1", {"key": "baker", "changes": {key: value}})


def test_a_script_may_name_a_tag_that_only_its_draft_has(studio):
    changes = {"script": "Your other Cousins get +1 attack."}
    assert studio.ask("preview", {"key": "baker", "changes": changes})["slips"]
    answer = studio.ask("preview", {"key": "baker", "changes": changes | {"tags": ["cousin"]}})
    assert answer["slips"] == []


def test_a_name_whose_id_is_taken_is_a_fault_before_it_is_saved(studio):
    draft = {"key": "+", "file": "cards.yaml", "changes": {"kind": "event", "name": "Poacher"}}
    (fault,) = studio.ask("preview", draft)["faults"]
    assert "Core Set" in fault


def test_a_run_measures_the_unsaved_card_as_the_library_does(studio):
    draft = {"key": "baker", "changes": {"attack": 30}}
    run = studio.run("card", draft=draft, bot="random", matches=60)
    cards = jp.load_project(studio.folder).cards
    edited, seed = cards["baker"].replace(attack=30), run["report"]["seed"]
    report = jp.balance(cards, only=edited, bot="random", matches=60, seed=seed)

    def rounded(data):  # the last digits of a fit depend on how many threads NumPy has
        return json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 8))

    assert rounded(run["report"]) == rounded(report.to_dict())


def test_a_run_that_fails_says_why(studio):
    (studio.folder / "jalkapallo.toml").write_text('cards = ["few.yaml"]')
    (studio.folder / "few.yaml").write_text("cards: [{name: Elk, kind: event}]")
    run = studio.run("set", bot="random")
    assert run["status"] == "failed"
    assert "too small to play" in run["error"]


def test_ctrl_c_closes_the_studio_and_its_runs(tmp_path, capfd):
    psutil = pytest.importorskip("psutil")
    with opened(tmp_path) as studio:
        studio.ask("run/set", {"bot": "random", "matches": 1_000_000})
        until(lambda: studio.ask("run/set")["done"])
        children = psutil.Process(studio.process.pid).children(recursive=True)
        studio.process.send_signal(signal.SIGINT)
        assert studio.process.wait() == 0

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: children and all(map(is_gone, children)))
    assert "Traceback" not in capfd.readouterr().err


def test_a_deck_is_saved_over_no_list_that_has_more_in_it(studio):
    starter = (studio.folder / "starter.deck").read_bytes()
    for deck in ("starter.deck", "the-wall"):
        assert studio.ask("deck", {"code": deck, "name": "Village XI"})["file"] == "village-xi.deck"
    assert jp.load_deck(studio.folder / "village-xi.deck") == jp.load_deck("the-wall")
    assert (studio.folder / "starter.deck").read_bytes() == starter


def test_the_page_is_sent_only_what_its_team_may_know(studio):
    studio.ask("match", {"bot": "random", "deck": "starter.deck", "against": "the-wall"})
    told = studio.ask("match/table")
    theirs = {card.id for card in jp.load_deck("the-wall")}
    view = told["frames"][-1]["view"]
    shown = {each["card"] for each in view["away"]["formation"] + view["waiting"]}
    assert theirs & told["cards"].keys() <= shown | set(view["away"]["discard"])
    assert set(view["away"]["hand"]) == set(view["away"]["deck"]) == {None}
    assert "not over" in studio.refusal("match/replay")
    move = {"move": view["question"]["options"][0]["move"], "turn": told["turn"]}
    studio.ask("match/move", move)
    assert "moved on" in studio.refusal("match/move", move)


def test_a_moment_that_the_bot_lets_go_by_leaves_no_trace(monkeypatch):
    class Passive:
        def choose(self, view):
            return "pass" if "pass" in view.legal_moves else view.legal_moves[0]

    monkeypatch.setattr(jp, "load_bot", lambda name: Passive())
    cards = jp.CardDatabase(
        map(
            jp.Card.from_dict,
            [
                {"name": "A", "kind": "player", "attack": 1, "defence": 1, "shirt": 1},
                {"name": "No", "kind": "referee", "script": "when opponent plays a player, draw 1"},
                {"name": "Never", "kind": "referee", "script": "when opponent scores, draw 1"},
            ],
        )
    )

    def seen(held):
        position = {"home": {"hand": ["a", "a"]}, "away": {"hand": [held]}, "deck": ["a"] * 30}
        friendly = Friendly(jp.Match.from_position(cards, position), "passive", 0)
        return [view.to_dict() for view in friendly.play("play a", friendly.turn)], friendly.turn

    assert seen("no") == seen("never")


@pytest.mark.parametrize("own", [False, True])
def test_the_card_to_try_is_in_the_hand_and_no_other_is_lost(own):
    cards, wall = jp.load(), jp.load_deck("the-wall")
    variant, decks = jp.load_variant("league" if own else "quick"), [wall, wall] if own else None
    table = kick_off(cards, variant, decks, wall.cards[0]).position()
    piles = table["home"] if own else table
    held = table["home"]["hand"] + piles["deck"] + piles["discard"]
    assert wall.cards[0].id in table["home"]["hand"]
    assert sorted(held + ([] if own else table["away"]["hand"])) == sorted(
        [card.id for card in wall] if own else [c.id for c in cards for _ in range(c.copies)]
    )
