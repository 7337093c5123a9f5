import base64
import io
import json
import struct
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageStat

import jalkapallo as jp
from jalkapallo import limits
from jalkapallo.render.press.picture_sizes import measure
from tests.support.printed import card_set, player

MAGENTA = (255, 0, 255)


def picture(kind="png", size=(40, 30), **options):
    buffer = io.BytesIO()
    Image.new("RGB", size, MAGENTA).save(buffer, kind, **options)
    return buffer.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">{body}</svg>'.encode()


def pixels(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def shows_art(path):
    image = pixels(path)
    found = image.getpixel((image.width * 6 // 10, image.height // 4))
    return found == pytest.approx(MAGENTA, abs=8)


@pytest.mark.parametrize(("bleed", "size"), [(False, (744, 1039)), (True, (815, 1110))])
def test_a_png_is_300_dpi_and_inked_to_its_edges(tmp_path, bleed, size):
    [path] = jp.print_cards(player(), tmp_path / "card.png", bleed=bleed).files
    assert path == tmp_path / "card.png"
    with Image.open(path) as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    image = pixels(path)
    for corner in (0, 0), (size[0] - 1, 0), (0, size[1] - 1):
        assert image.getpixel(corner) != (255, 255, 255)


def test_one_svg_a_card_whatever_its_copies(tmp_path):
    cards = [player("one", copies=3, name="</svg><script>"), player("draft", copies=0)]
    files = jp.print_cards(cards, tmp_path / "c.svg", bleed=True, backs=True).files
    assert [path.name for path in files] == ["c-one.svg", "c-draft.svg", "c_back.svg"]
    root = ElementTree.parse(files[0]).getroot()
    size = [float(root.get(side).removesuffix("pt")) * 25.4 / 72 for side in ("width", "height")]
    assert size == pytest.approx([69, 94])
    assert b"script" not in files[0].read_bytes()


def test_the_kinds_differ_in_black_and_white(tmp_path):
    cards = [player(), jp.EventCard(id="e", name="E"), jp.RefereeCard(id="r", name="R")]
    files = jp.print_cards(cards, tmp_path / "c.png", dpi=50).files
    dark, pale, striped = (
        ImageStat.Stat(pixels(path).convert("L").crop((1, 80, 19, 100))) for path in files
    )
    assert dark.mean[0] < 70 < 200 < pale.mean[0]
    assert striped.stddev[0] > 50 > max(dark.stddev[0], pale.stddev[0])


def test_an_id_cannot_steer_where_a_file_goes(tmp_path):
    ids = ["../../up", "/abs", "a/b", "a\\b", "A", "a", "x" * 300, "nul\0", "goal"]
    cards = [player(each, name="N") for each in ids]
    files = jp.print_cards(cards, tmp_path / "out" / "c.png", dpi=30, extras=True).files
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == set(files)
    assert {path.parent for path in files} == {tmp_path / "out"}
    assert len({path.name.lower() for path in files}) == len(ids) + 4


@pytest.mark.parametrize("name", ["c.png", "c.svg", "c.json"])
def test_only_its_own_files_are_replaced_without_force(tmp_path, name):
    path = tmp_path / name
    path.write_text("a designer's work")
    with pytest.raises(jp.OutputError, match="--force"):
        jp.print_cards(player(), path, extras=False)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "a designer's work")
    jp.print_cards(player(), path, extras=False, force=True)
    assert path in jp.print_cards(player(), path, extras=False).files


def test_art_of_every_format_is_shown(tmp_path):
    art = {f"a.{kind}": picture(kind) for kind in ("png", "jpeg", "gif", "webp")}
    art["a.svg"] = svg('<rect width="4" height="3" fill="#f0f"/>')
    art["large.jpg"] = picture("jpeg", (1200, 900))
    art["misnamed.png"] = picture("jpeg")
    (tmp_path / "art").mkdir()
    for name, content in art.items():
        (tmp_path / "art" / name).write_bytes(content)
    cards = ({"id": f"c{n}", "art": f"art\\{name}"} for n, name in enumerate(art))
    result = jp.print_cards(card_set(tmp_path / "s.yaml", *cards), tmp_path / "c.png", dpi=30)
    assert result.problems == ()
    assert [shows_art(path) for path in result.files] == [True] * len(art)


def test_art_at_fault_is_reported_and_left_out(tmp_path):
    huge = picture()[:16] + struct.pack(">II", 60_000, 60_000) + picture()[24:]
    embedded = base64.b64encode(huge).decode()
    art = {
        "cut": picture()[:60],
        "empty": b"",
        "words": b"not a picture",
        "bad-svg": b"<svg <",
        "huge": huge,
        "huge-within": svg(f'<image href="data:image/png;base64,{embedded}"/>'),
    }
    for name, content in art.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "folder").mkdir()
    cards = ({"id": name, "art": name} for name in ("absent", "folder", *art))
    result = jp.print_cards(card_set(tmp_path / "s.yaml", *cards), tmp_path / "c.png", dpi=30)
    assert {problem.card: problem.code for problem in result.problems} == {
        "absent": "missing-art",
        **dict.fromkeys(("folder", *art), "broken-art"),
    }
    assert all("limit of 70,000,000" in problem.message for problem in result.problems[-2:])
    assert len(result.files) == len(art) + 2


def test_art_cannot_leave_the_folder_of_its_set(tmp_path):
    secret, folder = tmp_path / "secret.png", tmp_path / "set"
    secret.write_bytes(picture())
    [card] = card_set(folder / "s.yaml", {"id": "c"})
    (folder / "link.png").symlink_to(secret)
    links = (secret, "../secret.png", secret.as_uri())
    for number, link in enumerate(links):
        (folder / f"{number}.svg").write_bytes(svg(f'<image width="4" height="3" href="{link}"/>'))
    paths = ["../secret.png", str(secret), "link.png", "0.svg", "1.svg", "2.svg"]
    cards = [attrs.evolve(card, id=f"c{n}", art=path) for n, path in enumerate(paths)]
    result = jp.print_cards(cards, tmp_path / "c.png", dpi=30)
    codes = [problem.code for problem in result.problems]
    assert codes == ["art-outside-folder"] * 3 + ["broken-art"] * 3
    assert not any(map(shows_art, result.files))


SAMPLES = [
    picture("png"),
    picture("gif"),
    picture("jpeg", progressive=True),
    picture("webp"),
    picture("webp", lossless=True),
    picture("webp", exif=b"Exif\0\0II*\0"),
]


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_pixels_are_counted_from_the_header(sample):
    assert measure(sample)[1] == 40 * 30


@given(st.sampled_from(SAMPLES), st.integers(0, 200), st.binary(max_size=40))
def test_a_damaged_header_is_measured_or_refused(sample, length, noise):
    measured = measure(sample[:length] + noise)
    assert measured is None or measured[1] >= 0


def test_art_that_will_look_wrong_is_printed_with_a_warning(tmp_path):
    art = {
        "flowed": svg("<flowRoot><flowPara>GOAL</flowPara></flowRoot>"),
        "html": svg("<foreignObject><p>GOAL</p></foreignObject>"),
        "boxes": svg("<text>Go <tspan>勝</tspan></text>"),
        "thumbnail": picture(size=(48, 48)),
        "strip": picture(size=(2000, 100)),
        "fine-text": svg("<title>勝</title><flowRoot> </flowRoot><text>Mää Ж</text>"),
        "fine-size": picture(size=(200, 200)),
    }
    for name, content in art.items():
        (tmp_path / name).write_bytes(content)
    cards = card_set(tmp_path / "s.yaml", *({"id": name, "art": name} for name in art))
    assert {
        each.card: each.code for each in jp.print_cards(cards, tmp_path / "c.pdf").problems
    } == {
        **dict.fromkeys(("flowed", "html"), "art-text-lost"),
        "boxes": "missing-glyph",
        **dict.fromkeys(("thumbnail", "strip"), "blurred-art"),
    }


def test_a_phones_photograph_is_within_the_limit():
    assert max(8192 * 6144, 9248 * 6936) <= limits.ART_PIXELS


def test_an_old_picture_is_named_but_not_another_prints_or_somebodys_own(tmp_path, cli):
    def warned(name, *ids):
        cards = [player(each) for each in ids]
        return [each.card for each in jp.print_cards(cards, tmp_path / name, dpi=30).problems]

    (tmp_path / "c-sketch.png").write_bytes(picture())
    assert warned("c-fi.png", "fox", "owl") == warned("c.png", "fox", "owl") == []
    assert warned("d.png", "fox", "barn-owl") == []
    assert warned("d.png", "fox", "owl") == ["barn-owl"]
    card_set(tmp_path / "s.yaml", {"id": "fox"}, {"id": "owl"})
    call = "print", "--cards", tmp_path / "s.yaml", "-o", tmp_path / "d.png", "--dpi", 30
    said = cli(*call, "-q", "fox").stderr
    assert ("d-barn-owl.png" in said, "d-owl.png" in said) == (True, False)


@pytest.mark.parametrize("word", ["G" + "O" * 25 + "AL!", "maaaaali" * 6, "AEI" * 15, "ha" * 30])
def test_no_word_runs_off_the_card(tmp_path, word):
    card = jp.EventCard(id="shout", name=word, text=word, flavour=word)
    image = pixels(jp.print_cards(card, tmp_path / "c.png", dpi=60).files[0])
    edge = image.crop((image.width - 5, image.height * 7 // 10, image.width - 1, image.height - 1))
    assert edge.convert("L").getextrema() == (255, 255)


def test_a_reprint_is_printed_once_with_its_own_look(tmp_path):
    (tmp_path / "promo.png").write_bytes(picture())
    (tmp_path / "s.yaml").write_text("cards: [{id: promo, reprints: poacher, art: promo.png}]")
    cards = jp.load("core", tmp_path / "s.yaml").search("id:poacher or is:reprint")
    files = jp.print_cards(cards, tmp_path / "c.png", dpi=30).files
    assert {path.stem: shows_art(path) for path in files} == {"c-poacher": False, "c-promo": True}
    assert jp.print_cards(cards, tmp_path / "c.pdf").cards == cards["poacher"].copies + 1


def tabletop(cards, tmp_path, **options):
    jp.print_cards(cards, tmp_path / "t.json", **options)
    return json.loads((tmp_path / "t.json").read_text())["ObjectStates"]


def test_tabletop_has_no_deck_of_one_card(tmp_path):
    card, extras = tabletop(player(name="[b]Bold[/b] [x]"), tmp_path)
    assert (card["Name"], card["CardID"], card["Nickname"]) == ("Card", 100, "(b)Bold(/b) [x]")
    assert extras["DeckIDs"] == [101, 102, 102, 103, 103, 103, 103, 104, 104]


@pytest.mark.parametrize("url", [None, "https://example.org/"])
def test_a_sheets_address_changes_with_its_picture_and_a_local_one_is_raw(tmp_path, url):
    folder = tmp_path / "Omat pelit ä"
    before, after, again = (
        tabletop(player(attack=attack), folder, url=url, extras=False)[0]["CustomDeck"]["1"]
        for attack in (2, 5, 2)
    )
    assert before == again
    assert (before["FaceURL"] != after["FaceURL"], before["BackURL"]) == (True, after["BackURL"])
    if url is None:
        local = {f"file:///{path.as_posix().lstrip('/')}" for path in folder.glob("*.png")}
        assert local == {before["FaceURL"], after["FaceURL"], after["BackURL"]}


def test_tabletop_sheets_keep_their_last_slot_for_the_hidden_card(tmp_path):
    cards = [player(f"p{number}") for number in range(69)]
    cards.append(jp.EventCard(id="last", name="Last", copies=2))
    [deck] = tabletop(cards, tmp_path, extras=False, url="https://example.org/cards/")
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [*range(100, 169), 200, 200]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    assert deck["ContainedObjects"][-1]["CustomDeck"] == {"2": deck["CustomDeck"]["2"]}
    back = pixels(tmp_path / "t_back.png")
    for number, grid in ("1", (10, 7)), ("2", (2, 2)):
        sheet = deck["CustomDeck"][number]
        assert (sheet["NumWidth"], sheet["NumHeight"]) == grid
        assert sheet["FaceURL"].startswith(f"https://example.org/cards/t_sheet-{number}.png?v=")
        image = pixels(tmp_path / f"t_sheet-{number}.png")
        assert max(image.size) <= 4096
        assert image.width / image.height == pytest.approx(63 * grid[0] / (88 * grid[1]), rel=1e-3)
        slot = image.crop((image.width - back.width, image.height - back.height, *image.size))
        assert ImageStat.Stat(slot).mean == pytest.approx(ImageStat.Stat(back).mean, abs=2)
    assert min(image.getpixel((10, 300))) > 200  # the event card's pale rail, in the first slot
