"""Whose games a lab shows once it has been opened for a class: the class's own, or simulated ones."""

from dataclasses import dataclass

from mcnb.core.errors import Error
from mcnb.core.text import Text, joined
from mcnb.course import catalogue
from mcnb.course.labs import class_data, words
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.lab import Lab
from mcnb.ui.boards import board_of
from mcnb.ui.course.labs import say
from mcnb.ui.course.labs.address import ClassEntry
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import dialogs
from mcnb.ui.parts.controls import button


@dataclass
class Source:
    data: ClassData
    treatment: str = ""  # "" for all tables
    is_simulated: bool = False

    @classmethod
    def open(cls, lab: Lab, entry: ClassEntry) -> "Source":
        """Raises `Error` if the class can't be read, or the lab takes none."""
        if not lab.takes_class_data:
            raise Error(words.say("class.not-taken"))
        source = cls(class_data.read(entry.id), is_simulated=entry.is_simulated)
        if source.data.tables[0].game.tree.engine.name != catalogue.game_of(lab):
            raise Error(words.say("class.other-game"))
        source.narrow(entry.treatment)
        return source

    @property
    def entry(self) -> ClassEntry:
        return ClassEntry(self.data.id, self.treatment, self.is_simulated)

    @property
    def shown(self) -> ClassData:
        return self.data.under(self.treatment) if self.treatment else self.data

    def narrow(self, treatment: str) -> None:
        """To the tables of a treatment; one that the class lacks means all tables."""
        self.treatment = treatment if treatment in self.data.treatments else ""

    def draw(self) -> Element:
        """Its buttons send the actions "source" and "treatment"."""
        sources = {"class": say("source.class"), "simulated": say("source.simulated")}
        treatments = {"": say("source.both")}
        treatments |= {each: words.say("class.treatment", treatment=each) for each in self.data.treatments}
        has_choice = len(self.data.treatments) > 1 and not self.is_simulated
        return el(
            ".lab-source",
            el(
                ".lab-switches",
                _switch("source", sources, "simulated" if self.is_simulated else "class"),
                has_choice and _switch("treatment", treatments, self.treatment),
            ),
            el("p", self._simulated() if self.is_simulated else self._about(), role="status"),
        )

    def house_rules(self) -> list[Text]:
        """Each set that was played by, with its tables."""
        tables: dict[tuple[str, object], list[Text]] = {}
        label = "class.table.treated" if len(self.data.treatments) > 1 else "class.table"
        for table in self.shown.tables:
            key = table.game.tree.engine.name, table.end.rules
            tables.setdefault(key, []).append(words.say(label, **table._asdict()))
        return [
            joined(" · ", joined(", ", *names), dialogs.house_rules(board_of(game), rules))
            for (game, rules), names in tables.items()
        ]

    def _title(self) -> Element:
        return el("b", el("bdi", self.data.title.strip() or say("source.untitled")))

    def _simulated(self) -> Content:
        return [say("source.not-theirs"), " ", self._title()]

    def _about(self) -> Content:
        data = self.shown
        facts = say(
            "source.facts",
            tables=len(data.tables),
            seats=sum(len(table.game.players) for table in data.tables),
            bots=sum(len(table.bots) for table in data.tables),
        )
        is_mixed = len({(len(table.game.players), table.rounds) for table in data.tables}) > 1
        notes = {
            "prepared": any(table.is_prepared for table in data.tables),
            "mixed": is_mixed,
            "pooled": len(data.treatments) > 1,
        }
        rehearsal: Content = data.is_rehearsal and [el("strong", say("source.rehearsal")), " "]
        said = [say(f"source.{key}") for key, holds in notes.items() if holds]
        return [self._title(), " · ", rehearsal, joined(" ", facts, *said)]


def _switch(act: str, labels: dict[str, Text], chosen: str) -> Element:
    buttons = [
        button("", label, act, value, aria_pressed=str(value == chosen).lower())
        for value, label in labels.items()
    ]
    return el(".lab-switch", buttons, role="group", aria_label=say(f"source.choose.{act}"))
