"""The page: its features, and what they share. It holds no state of its own."""

from collections.abc import Sequence
from typing import Any, TypeVar

from halfsaid.table.controls import Action, Dialog, Feature, Field, Link, Tap
from halfsaid.table.device import Device
from halfsaid.table.features.album import Album
from halfsaid.table.features.computers import ComputerPlayers
from halfsaid.table.features.dialogs import Dialogs
from halfsaid.table.features.gallery import Gallery
from halfsaid.table.features.games import Games
from halfsaid.table.features.hosted import HostedDecks
from halfsaid.table.features.house import HouseRules
from halfsaid.table.features.kiosk import Kiosk
from halfsaid.table.features.loader import Loader
from halfsaid.table.features.notices import Notices
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.people import People
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.features.preferences import Preferences
from halfsaid.table.features.reveal import Reveal
from halfsaid.table.features.setup import Setup
from halfsaid.table.features.sitting import Sitting
from halfsaid.table.features.tally import Tallying
from halfsaid.table.features.turns import Turns
from halfsaid.table.features.viewer import Viewer
from halfsaid.table.features.ways import Ways
from halfsaid.table.features.welcome import Welcoming
from halfsaid.table.library import Library
from halfsaid.table.place import Place
from halfsaid.table.storage.games import SavedGames
from halfsaid.table.storage.memory import Memory
from halfsaid.table.storage.store import Store

F = TypeVar("F", bound=Feature)


class Application:
    def __init__(self, device: Device, library: Library, languages: Sequence[str] = ()) -> None:
        self.device, self.library = device, library
        self.languages = ("en", *(language for language in languages if language != "en"))
        self.store = Store(device.storage)
        self.memory = Memory(self.store, Store(device.tab_storage))
        self.saved = SavedGames(self.store, self.new_id)

        self.features: list[Feature] = []
        self.actions: dict[str, tuple[Feature, Action[Any]]] = {}
        self.inputs: dict[str, tuple[Feature, Field]] = {}
        self.openable: dict[str, type[Dialog]] = {}
        # They wake and settle in this order.
        self.loader = self.add(Loader(self))
        self.messages = self.add(Notices(self))
        self.preferences = self.add(Preferences(self))
        self.kiosk = self.add(Kiosk(self))
        self.setup = self.add(Setup(self))
        self.ways = self.add(Ways(self))
        self.house = self.add(HouseRules(self))
        self.sitting = self.add(Sitting(self))
        self.phones = self.add(HandsOnPhones(self))
        self.hosted = self.add(HostedDecks(self))
        self.bots = self.add(ComputerPlayers(self))
        self.turns = self.add(Turns(self))
        self.tally = self.add(Tallying(self))
        self.reveal = self.add(Reveal(self))
        self.album = self.add(Album(self))
        self.people = self.add(People(self))
        self.games = self.add(Games(self))
        self.gallery = self.add(Gallery(self))
        self.viewer = self.add(Viewer(self))
        self.pages = self.add(Pages(self))
        self.dialogs = self.add(Dialogs(self))
        self.welcome = self.add(Welcoming(self))

    def add(self, feature: F) -> F:
        """A feature that is fetched later is added when it arrives."""
        self.features.append(feature)
        self.openable |= {dialog.kind: dialog for dialog in feature.dialogs}
        for member in vars(type(feature)).values():
            if isinstance(member, Action):
                self.actions[member.name] = feature, member
            elif isinstance(member, Field):
                self.inputs[member.name] = feature, member
        return feature

    def feature(self, kind: type[F]) -> F:
        return next(feature for feature in self.features if isinstance(feature, kind))

    @property
    def place(self) -> Place:
        session = self.sitting.current
        return session.place if session else Place(self.pages.screen)

    def wake(self, link: Link) -> None:
        """Open the page: resume the game in progress, or fill in the set-up from the link."""
        for feature in self.features:
            feature.wake(link)
        self.settle()
        self.messages.age()

    def settle(self) -> None:
        for feature in self.features:
            feature.settle()
        self.sitting.commit()

    def after(self, milliseconds: int, tap: Tap) -> None:
        self.device.after(milliseconds, *tap)

    def new_id(self) -> str:
        return f"{self.device.entropy():016x}"
