"""Logs without paths, logs that grow, and a log as rows."""

import gzip
import io

import pytest

import jalkapallo as jp
from tests.support import golden


def whole(match, **options):
    stream = io.BytesIO()
    jp.write_log(match, stream, **options)
    return stream.getvalue()


class Trickle(io.RawIOBase):
    """Takes and gives a few bytes at a time, as a pipe may."""

    def __init__(self):
        self.held = bytearray()

    def write(self, data):
        self.held += data[:500]
        return len(data[:500])

    def read(self, size):
        given, self.held = self.held[:500], self.held[500:]
        return bytes(given)


def test_a_stream_gets_the_bytes_of_a_file_and_gives_them_back():
    stream = Trickle()
    jp.write_log(golden.quick(), stream)
    assert stream.held == (golden.FOLDER / "quick.jsonl").read_bytes()
    assert jp.read_log(stream).events == golden.quick().events
    assert not stream.closed


def test_a_stream_that_will_not_do_is_refused():
    closed = io.BytesIO()
    closed.close()
    with pytest.raises(jp.UsageError, match='"wb"'):
        jp.write_log(golden.quick(), io.StringIO())
    with pytest.raises(jp.OutputError):
        jp.write_log(golden.quick(), closed)
    with pytest.raises(jp.LogError, match="cannot be read"):
        jp.read_log(closed)


@pytest.mark.parametrize(
    ("name", "unpack"), [("live.jsonl", bytes), ("live.jsonl.gz", gzip.decompress)]
)
def test_whenever_the_writer_is_killed_every_synced_move_is_kept(name, unpack, tmp_path):
    file, match, synced = tmp_path / name, golden.quick(moves=0), []
    with jp.LogWriter(file, match) as log:
        for move in golden.quick(moves=6).moves:
            synced.append(file.read_bytes())
            match.play(move)
            log.sync()
        synced.append(file.read_bytes())
        match.resign("home")
    final = file.read_bytes()
    assert unpack(final) == whole(match)
    for moves, content in enumerate(synced):
        assert final.startswith(content)
        for torn in (0, 9, 40):
            replay = jp.read_log(io.BytesIO(final[: len(content) + torn]), partial=True)
            assert len(replay.moves) == moves if not torn else len(replay.moves) >= moves
            assert replay.resume().moves == match.moves[: len(replay.moves)]
    with pytest.raises(jp.UsageError, match="closed"):
        log.sync()


def test_a_writer_replaces_only_a_log(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(jp.OutputError):
        jp.LogWriter(notes, golden.quick())
    assert notes.read_text() == "mine"


def test_the_decks_of_a_log_deal_its_match_again():
    decks = jp.load_deck("the-wall"), jp.load_deck("long-build-up")
    match = jp.Match(jp.load(), variant="league", decks=decks, seed=3)
    replay = jp.read_log(io.BytesIO(whole(match)))
    assert [deck.code for deck in replay.decks] == [deck.code for deck in decks]
    again = jp.Match(replay.cards, variant=replay.variant, decks=replay.decks, seed=replay.seed)
    assert again.position() == match.position()
    assert jp.Replay.of(golden.quick()).decks is None


def test_rows_are_flat_and_keep_the_clock_apart_from_points():
    position = {"attack_number": 8, "away": {"hand": ["star"], "formation": ["back"]}}
    match = jp.Match.from_position(golden.CARDS, position)
    for move in ("declare", "play star", "pass"):
        match.play(move)
    rows = jp.Replay.of(match).rows()
    (shot,) = [row for row in rows if row["type"] == "counted"]
    assert (shot["move"], shot["attack"], shot["turn"], shot["attack_points"]) == (3, 8, 1, 6)
    assert [row["spelling"] for row in rows if row["type"] == "move"] == list(match.moves)
    assert (rows[-1]["home_goals"], rows[-1]["away_goals"]) == (0, 1)
    rows += jp.read_log(golden.FOLDER / "cup-as-away.jsonl").rows()
    assert len({tuple(row) for row in rows}) == 1
    assert all(isinstance(value, str | int | None) for row in rows for value in row.values())


def test_simulate_hands_over_each_match_in_order(tmp_path):
    seen = []
    jp.simulate(matches=3, home="random", away="random", seed=1, log=tmp_path, on_match=seen.append)
    assert list(map(whole, seen)) == [log.read_bytes() for log in sorted(tmp_path.iterdir())]
