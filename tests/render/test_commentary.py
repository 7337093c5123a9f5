import jalkapallo as jp
from jalkapallo.render.commentary.commentator import as_text, commentary
from jalkapallo.replay.replay import replay_of, seen_by, until
from tests.support import golden
from tests.support.golden import CARDS


def played(position, *moves, **options):
    match = jp.Match.from_position(CARDS, position, **options)
    for move in moves:
        match.play(move)
    return replay_of(match)


def texts(replay, lang="en"):
    return [line.text for line in commentary(replay, lang=lang)]


LAST_ATTACK = played(
    {
        "attack_number": 8,
        "home": {"hand": ["offside"], "goals": 1, "formation": ["back"]},
        "away": {"hand": ["star", "overrule"], "goals": 1, "formation": ["back"]},
    },
    *("declare", "play star", "play offside", "play overrule", "pass"),
)


def test_a_referee_chain_is_numbered_and_indented():
    assert list(as_text(commentary(LAST_ATTACK))) == [
        "Attack 8: Away have the ball (1–1)",
        "  1  Away go for goal!",
        "  2  Away send on Star (5 attack).",
        "  3    The whistle goes: Home play Offside.",
        "  4      Away answer with Overrule.",
        "         Overrule stops Offside.",
        "     Star joins Away's formation.",
        "  5  Home field no player.",
        "     Away shoot: 6 attack against 2 defence.",
        "     GOAL for Away! It is 1–2.",
        "     Full time, 1–2: Away win.",
    ]


def test_finnish_uses_the_rule_sheets_terms_and_leaves_names_uninflected():
    assert texts(LAST_ATTACK, "fi")[:3] == [
        "8. hyökkäysvaihe: vierasjoukkue hyökkää (1–1)",
        "Vierasjoukkue julistaa maalintekoyrityksen!",
        "Vierasjoukkue tuo kentälle pelaajan Tähti (hyökkäys 5).",
    ]


def test_a_step_on_several_cards_is_one_line_and_the_other_team_sees_only_their_number():
    replay = played({"deck": ["back", "star"], "home": {"hand": ["dredge"]}}, "play dredge")
    assert texts(replay)[-1] == "Home take Back and Star from the deck."
    assert texts(replay, "fi")[-1] == "Kotijoukkue ottaa kortit Pakki ja Tähti pakasta."
    assert texts(seen_by(replay, "away"))[-1] == "Home take 2 cards from the deck."
    assert texts(seen_by(replay, "away"), "fi")[-1] == "Kotijoukkue ottaa 2 korttia pakasta."


def test_only_the_team_that_declined_hears_of_it():
    position = {"home": {"hand": ["back"]}, "away": {"hand": ["offside"]}}
    replay = played(position, "play back", "pass")
    assert texts(seen_by(replay, "away"))[-1] == "Away play no referee card."
    assert texts(seen_by(replay, "home")) == texts(replay)[:-1]


def test_more_moves_only_add_lines():
    replay = replay_of(golden.cup())
    lines = commentary(replay)
    for at in range(0, len(replay.moves), 7):
        assert commentary(until(replay, at)) == [line for line in lines if line.move <= at]


def test_a_name_is_never_read_as_a_template():
    odd = jp.EventCard(id="odd", name="{team}\n{0}")
    match = jp.Match.from_position([odd], {"home": {"hand": ["odd"]}})
    match.play("play odd")
    assert texts(replay_of(match))[-1] == "Home play {team} {0}."
