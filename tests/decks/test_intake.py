import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halfsaid.table.decks.headers import checked_header
from halfsaid.table.decks.intake import take_in
from halfsaid.table.decks.limits import MEGABYTE, DeckError
from halfsaid.table.decks.pickers import picks_folders
from halfsaid.table.storage.memory import OWN_DECKS
from tests.decks import pictures
from tests.decks.fakes import DecksTab, as_file
from tests.decks.pictures import ZOO, album, listing, misfits, numbered, zipped, zoo_zips


def test_chosen_pictures_become_a_deck_that_is_mixed_in_and_kept():
    tab = DecksTab(4).bring(album(3))
    key, cards = tab.deck.key, list(tab.deck.cards)
    assert tab.page.main.count("data-card=") == 3
    assert tab.app.memory.recall(OWN_DECKS) == {key: "My deck"}
    assert set(cards) < set(tab.tap("home").tap("start").game.cards)
    assert list(tab.reopened().own_decks[key].cards) == cards


def test_pictures_join_the_open_deck_and_otherwise_make_a_new_one():
    tab = DecksTab().bring(album(2)).bring(album(1, 2))
    tab.tap("home").tap("decks").bring(album(1, 3))
    sizes = {deck.name: len(deck.cards) for deck in tab.own_decks.values()}
    assert sizes == {"My deck": 3, "My deck 2": 1}


def test_the_same_picture_twice_is_one_card_and_a_note():
    tab = DecksTab().bring({"a copy.png": numbered(1), "a.png": numbered(1)})
    assert tab.left_out == {"a copy.png": "picture-twice"}
    assert tab.bring({"b.png": numbered(1)}).left_out == {"b.png": "picture-twice"}
    assert len(tab.deck.cards) == 1


def test_each_misfit_is_named_with_its_cause_and_the_rest_go_in():
    files = misfits()
    tab = DecksTab().bring({name: data for name, (data, _) in files.items()} | album(2))
    causes = {name.partition("/")[0]: cause for name, cause in tab.left_out.items()}
    assert causes == {name: cause for name, (_, cause) in files.items()}
    assert len(tab.deck.cards) == 2
    assert "That cannot be done now" not in tab.page.main


def test_what_is_over_a_limit_is_neither_read_nor_decoded():
    async def never(_start, _end):
        raise AssertionError("it was read")

    tab = DecksTab()
    huge = as_file("huge.jpg", b"", 50 * MEGABYTE + 1)._replace(read=never)
    take_in(tab.shop, [huge, as_file("vast.png", pictures.png_claiming(12_000, 10_001))])
    assert tab.settle().left_out == {"huge.jpg": "file-too-large", "vast.png": "too-many-pixels"}
    crowd = {f"Crowd/{n}.png": numbered(0) for n in range(1001)}
    assert tab.bring(crowd).left_out == {"Crowd": "too-many-cards"}
    assert (tab.painter.orders, tab.own_decks) == ([], {})


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it():
    assert DecksTab().bring({"z.zip": pictures.zip_claiming(40)}).left_out == {
        "0.png": "zip-damaged"
    }


@pytest.mark.parametrize("path", ["../a.png", "/a.png", "C:\\a.png", "b\\..\\..\\a.png"])
def test_a_path_may_not_climb_out_of_a_zip_or_a_listing(path):
    for files in ({path: numbered(1)}, listing([{"image": path}]) | album(1)):
        tab = DecksTab().bring({"z.zip": zipped(files)})
        assert (list(tab.left_out.values()), tab.own_decks) == (["path-climbs"], {})


@pytest.mark.parametrize("system", ["windows", "mac"])
def test_a_zip_from_any_system_makes_the_same_deck(system):
    clean, other = (DecksTab().bring({"z.zip": zoo_zips()[kind]}) for kind in ("clean", system))
    assert [card.description for card in clean.deck.cards.values()] == [
        card["description"] for card in ZOO
    ]
    assert (other.deck, other.left_out) == (clean.deck, {})


def test_a_zip_of_plain_pictures_is_named_after_itself_whatever_its_folders():
    nested = {f"a/b{n % 2}/{name}": data for n, (name, data) in enumerate(album(12).items())}
    clean = DecksTab().bring({"Trip.zip": zipped(album(12))})
    other = DecksTab().bring({"Trip.ZIP": zipped(nested | {"a/Thumbs.db": b"?"})})
    assert (other.deck, other.deck.name, other.left_out) == (clean.deck, "Trip", {})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{"cards": [', "json-mistake"),
        (b"[" * 100_000, "save-damaged"),
        ('{"name": "Zoë"}'.encode("cp1252"), "save-encoding"),
        (b'{"name": "Zoo"}', "save-damaged"),
        (b'{"cards": [{"id": "fox"}]}', "save-damaged"),
        (b'{"format": "halfsaid-deck", "version": 2}', "save-newer"),
    ],
    ids=["cut", "deep", "encoding", "no-cards", "no-image", "newer"],
)
def test_a_bad_listing_is_refused_with_its_cause(text, cause):
    tab = DecksTab().bring({"z.zip": zipped({"deck.json": text} | album(1))})
    assert (tab.left_out, tab.own_decks) == ({"z.zip/deck.json": cause}, {})


def test_a_name_holds_no_control_character():
    files = listing([{"image": "photo 0.png"}], name="Zoo\0\tpark\x1a") | album(1)
    assert DecksTab().bring(files).deck.name == "Zoo park"


def test_a_mistake_in_a_listing_is_given_its_line():
    text = b'{\n"name": "Zoo",\n"cards": [{"image": "a.png"},]\n}'
    assert "line 3." in DecksTab().bring({"deck.json": text}).page.main


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["deck.json", "deck (1).json"])
def test_a_listing_opens_as_an_editor_or_a_download_left_it(name, encoding):
    text = listing([{"image": "a.png"}])["deck.json"].decode().encode(encoding)
    tab = DecksTab().bring({name: text, "a.png": numbered(1)})
    assert (tab.deck.name, len(tab.deck.cards), tab.left_out) == ("Zoë’s zoo", 1, {})


@pytest.mark.parametrize(("name", "code_page"), [("лиса", "cp866"), ("きつね", "cp932")])
def test_a_name_in_a_windows_code_page_is_given_as_the_cause(name, code_page):
    spelt, cards = name.encode(code_page), [{"image": f"{n}.png"} for n in (name, "a", "gone")]
    stand_in = "#" * len(spelt)
    files = listing(cards) | {f"{stand_in}.png": numbered(1), "a.png": numbered(2)}
    tab = DecksTab().bring({"z.zip": zipped(files).replace(stand_in.encode(), spelt)})
    assert tab.left_out == {f"{name}.png": "zip-names", "gone.png": "file-missing"}
    assert len(tab.deck.cards) == 1


@pytest.mark.parametrize("kind", ["WEBP", "PNG"])
@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_browser_is_not_shown_an_orientation_that_we_apply(kind, orientation):
    tab = DecksTab().bring({"a": pictures.photo(orientation, kind)})
    (card,) = tab.deck.cards
    pictures.assert_card(tab.vault.pictures[f"{card}/whole"], (80, 120), pictures.UPRIGHT)
    assert pictures.SECRET.decode() not in tab.painter.exif.values()


IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/{} Safari/605"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 CriOS/140.0"
CHROME = "Mozilla/5.0 ({}) AppleWebKit/537.36 Chrome/{}.0.0.0 Safari/537.36"


@pytest.mark.parametrize(
    ("user_agent", "touch", "offered"),
    [
        (IPAD.format("18.3"), True, False),
        (IPAD.format("18.4"), True, True),
        (IPAD.format("26.0"), True, True),
        (IPAD.format("17.0"), False, True),
        (IPHONE.format("17_6_1"), True, False),
        (IPHONE.format("18_6"), True, True),
        (CHROME.format("Linux; Android 10; K", 131), True, False),
        (CHROME.format("Linux; Android 10; K", 132), True, True),
        (CHROME.format("X11; Linux x86_64", 131), True, False),
        (CHROME.format("Windows NT 10.0", 120), True, True),
    ],
)
def test_a_folder_is_offered_only_where_one_can_be_chosen(user_agent, touch, offered):
    tab = DecksTab()
    tab.shop.tools = tab.shop.tools._replace(picks_folders=picks_folders(user_agent, touch=touch))
    assert ("webkitdirectory" in tab.page.main) == offered


def test_a_listing_cannot_replace_our_deck_or_bend_an_id():
    cards = [{"id": '"><a/', "image": "a.png"}, {"image": "gone.png"}]
    files = listing(cards, key="dreams") | {"a.png": numbered(1), "b.png": numbered(2)}
    tab = DecksTab().bring({"z.zip": zipped(files)})
    (card,) = tab.deck.cards
    assert card.removeprefix(f"{tab.deck.key}/").isalnum()
    assert not tab.app.library.decks["dreams"].own
    assert tab.left_out == {"gone.png": "file-missing", "b.png": "not-listed"}


def test_stopping_keeps_the_finished_cards_and_a_second_try_adds_the_rest():
    tab = DecksTab().offer(album(9))
    tab.on_redraw = lambda: tab.shop.job and setattr(tab.shop.job, "stopped", True)
    assert len(tab.settle().deck.cards) == 1
    again = tab.reopened().bring(album(9))
    assert [len(deck.cards) for deck in again.own_decks.values()] == [9]


def test_a_full_device_keeps_whole_cards_and_says_so():
    tab = DecksTab()
    tab.vault.writes_left = 3
    assert "storage is full" in tab.bring(album(9)).page.main
    assert len(tab.own_decks[tab.deck.key].cards) == 3
    assert len(tab.reopened().own_decks[tab.deck.key].cards) == 3


def test_a_locked_kiosk_takes_no_files():
    tab = DecksTab(kiosk="")
    tab.app.pages.go("decks", lambda: None)
    assert tab.bring(album(1)).own_decks == {}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "BMP", "WEBP", "AVIF"])
def test_the_pixel_limit_is_read_from_every_format(kind, monkeypatch):
    for how in ({}, {"lossless": True}, {"exif": b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0"}):
        data = pictures.encoded(pictures.quartered((70, 50)), kind, **how)
        monkeypatch.setattr("halfsaid.table.decks.headers.MOST_PIXELS", 3500)
        assert checked_header(data) == (kind, 3500)
        monkeypatch.setattr("halfsaid.table.decks.headers.MOST_PIXELS", 3499)
        with pytest.raises(DeckError, match="too-many-pixels"):
            checked_header(data)


@settings(max_examples=150)
@given(st.data())
def test_a_zip_damaged_anywhere_gives_cards_or_a_cause(data):
    archive = bytearray(zoo_zips()["clean"])
    # Mostly in the list of members at the end, where every byte means something.
    archive[-data.draw(st.integers(1, 200) | st.integers(1, len(archive)))] = data.draw(
        st.integers(0, 255)
    )
    tab = DecksTab().bring({"z.zip": bytes(archive)})
    assert tab.shop.report.cards == 2 or tab.left_out
    assert all(json.loads(r) for key, r in tab.vault.records.items() if "/" in key)
