"""House rules, and the mixes of them that a table names, keeps and shares."""

from collections.abc import Iterable

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.rules import SWITCHES, Rules
from halfsaid.engine.text import checked_name, name_key
from halfsaid.table.controls import Dialog, Feature, action, field
from halfsaid.table.form import are_known
from halfsaid.table.link import link_for
from halfsaid.table.storage.memory import MIXES, Mix

MOST_MIXES = 24


class House(Dialog):
    kind, screens = "house", ("setup",)
    link = ""
    """To the rules as they stand, once it has been asked for."""


class MixDialog(Dialog):
    screens, staff = ("setup",), True

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


class ReplaceMix(MixDialog):
    kind = "replace-mix"


class DropMix(MixDialog):
    kind = "drop-mix"


class HouseRules(Feature):
    dialogs = (House, DropMix)

    def mixes(self) -> list[Mix]:
        return [mix for mix in self.app.memory.recall(MIXES) if are_known(mix.rules)]

    def add_mixes(self, mixes: Iterable[Mix]) -> None:
        """From a backup. None of ours is replaced."""
        ours = self.mixes()
        taken = {name_key(mix.name) for mix in ours}
        if new := [m for m in mixes if name_key(m.name) not in taken and are_known(m.rules)]:
            self.app.memory.remember(MIXES, (*ours, *new)[:MOST_MIXES])

    def _rules(self) -> Rules:
        """As the form shows them, or not at all."""
        form = self.app.setup.form
        if trouble := form.trouble_with("target"):
            raise trouble
        return form.rules

    def _offer_link(self, link: str) -> None:
        if isinstance(dialog := self.app.dialogs.current, House):
            dialog.link = link

    @field("switch", "setup")
    def switch(self, switch: str, text: str) -> bool:
        if switch in SWITCHES:
            self.app.setup.change(self.app.setup.form.with_switch(switch, text))
        self._offer_link("")
        return True

    @field("mix", "setup")
    def name(self, text: str) -> bool:
        self.app.setup.change(self.app.setup.form._replace(mix_name=text))
        return False

    @action("usual-rules", "setup")
    def usual(self) -> None:
        self.app.setup.change(self.app.setup.form._replace(house={}, mix_name=""))
        self._offer_link("")

    @action("keep-mix", "setup", staff=True)
    def keep(self) -> None:
        rules, key = self._rules(), name_key(checked_name(self.app.setup.form.mix_name))
        namesake = next((mix for mix in self.mixes() if name_key(mix.name) == key), None)
        if namesake and namesake.rules != rules:
            self.app.dialogs.show(ReplaceMix(namesake.name))
        else:
            self.replace()

    @action("replace-mix", "setup", staff=True)
    def replace(self) -> None:
        name = checked_name(self.app.setup.form.mix_name)
        others = [mix for mix in self.mixes() if name_key(mix.name) != name_key(name)]
        if len(others) >= MOST_MIXES:
            raise RefusalError("too-many-mixes", most=MOST_MIXES)
        self.app.memory.promise(MIXES, (*others, Mix(name, self._rules())))
        self._back_to_the_rules()

    @action("use-mix", "setup")
    def use(self, name: str) -> None:
        for mix in self.mixes():
            if mix.name == name:
                self.app.setup.change(self.app.setup.form.with_rules(mix.rules, name))
        self._offer_link("")

    @action("drop-mix", "setup", staff=True)
    def drop(self, name: str) -> None:
        self.app.memory.promise(MIXES, tuple(mix for mix in self.mixes() if mix.name != name))
        self._back_to_the_rules()

    def _back_to_the_rules(self) -> None:
        if isinstance(self.app.dialogs.current, MixDialog):
            self.app.dialogs.show(House())

    @action("share-mix", "setup", staff=True)
    def share(self) -> None:
        form = self.app.setup.form
        name = form.mix_name.strip()
        parameters = link_for(self._rules(), name, keep_score=form.boxed, phones=form.phones)
        self._offer_link(self.app.device.share(parameters))
        self.app.pages.focus("mix-link")
