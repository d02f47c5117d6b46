import json
import shutil
import subprocess
import sys

import pytest

from halfsaid.screens.file_refusals import FILES
from halfsaid.screens.refusals import MESSAGES
from halfsaid.site.errors import SiteError
from halfsaid.site.extra_decks import add_extra_decks
from halfsaid.site.files import SiteFiles
from halfsaid.table.decks.files import fingerprint
from halfsaid.table.library import Library
from tests.decks import pictures
from tests.decks.fakes import DecksTab, apart
from tests.decks.pictures import album, assert_card, zipped, zoo_zips
from tests.decks.test_sharing import FIXTURES


def written(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def hosted(*paths):
    site = SiteFiles()
    return apart(add_extra_decks, site, paths, {"dreams"}), site


def test_every_kind_of_file_becomes_an_upright_card_or_is_named(tmp_path, caplog):
    good, bad = pictures.every_kind(), pictures.misfits()
    bad["twice.png"] = good["SHOUTING.PNG"][0], "picture-twice"
    bad["huge.jpg"] = pictures.photo(1).ljust(50 * 2**20 + 1, b"\0"), "file-too-large"
    files = {name: data for name, (data, *_) in (good | bad).items()}
    decks, site = hosted(written(tmp_path / "Our Trip", files | {".DS_Store": b"?"}))
    cards = {card["id"]: card for card in decks["our-trip"]["cards"]}
    assert len(cards) == len(good)
    for name, (data, size, quarters) in good.items():
        card = cards[fingerprint(data)]
        assert_card(site[f"cards/our-trip/{card['image']}"], size, quarters, name)
        assert pictures.SECRET not in site[f"cards/our-trip/{card['small']}"]
    warnings = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert len(warnings) == len(bad)
    for name, (_, cause) in bad.items():
        (warning,) = (warning for warning in warnings if name in warning)
        assert (MESSAGES | FILES)[cause].partition("{")[0] in warning


def test_a_zip_from_any_system_makes_the_same_site(tmp_path):
    written(tmp_path, {f"{system}.zip": data for system, data in zoo_zips().items()})
    clean, windows, mac = (hosted(tmp_path / f"{system}.zip") for system in zoo_zips())
    assert clean == windows == mac
    (deck,) = clean[0].values()
    assert [card["description"] for card in deck["cards"]] == ["A fox in the snow", "Un élan"]


def test_hosted_and_own_decks_that_share_photos_deal_each_once(tmp_path):
    tab = DecksTab().bring(album(3, 2))
    (shared,) = written(tmp_path / "zip", DecksTab().bring(album(3, 1)).shared()).iterdir()
    library = Library(hosted(written(tmp_path / "Trip", album(3)), shared)[0])
    assert len(library.cards_of(library.decks)) == 4
    library.decks |= tab.own_decks
    assert len(library.cards_of(library.decks)) == 5


def test_a_card_keeps_its_id_when_the_folder_grows(tmp_path):
    before, _ = hosted(written(tmp_path / "写真", album(2, 5)))
    after, _ = hosted(written(tmp_path / "写真", album(2)))
    assert {*Library(before).cards_of(before)} < {*Library(after).cards_of(after)}


@pytest.mark.parametrize(
    ("name", "files", "words"),
    [
        ("nowhere", {}, "does not exist"),
        ("a.zip", {"a.zip": zipped({"../a.png": pictures.numbered(1)})}, "outside its own folder"),
        ("a.zip", {"a.zip": pictures.zip_claiming(2**30 + 1)}, "too large when unpacked"),
        ("a.zip", {"a.zip": zipped({f"{n}.png": b"?" for n in range(1001)})}, "too many cards"),
        ("Dreams.zip", {"Dreams.zip": zipped(album(1))}, "“dreams” already"),
        (".", {}, "holds no picture"),
    ],
)
def test_a_path_that_makes_no_deck_stops_the_build(tmp_path, name, files, words):
    with pytest.raises(SiteError, match=words):
        hosted(written(tmp_path, files) / name)


def test_the_command_hosts_a_shared_deck_under_its_own_ids(tmp_path):
    shared = shutil.copy(FIXTURES / "deck-1.zip", tmp_path)
    command = [sys.executable, "-m", "halfsaid.site", "build", tmp_path / "site", "--deck", shared]
    subprocess.run(command, check=True)
    deck = DecksTab().bring({"d.zip": (FIXTURES / "deck-1.zip").read_bytes()}).deck
    listing = json.loads((tmp_path / "site/cards" / deck.key / "deck.json").read_bytes())
    cards = Library({deck.key: listing}).decks[deck.key].cards
    assert list(cards) == list(deck.cards)
    assert all((tmp_path / "site" / card.small).is_file() for card in cards.values())
    assert f'"{deck.key}"' in (tmp_path / "site/index.html").read_text("utf-8")
