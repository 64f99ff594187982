"""Writing the dice in a text for one tool, and telling the user of any that it cannot roll."""

from rollbook.formats.writers.dialects import CannotSayError, Dialect


class DiceSpeller:
    def __init__(self, dialect: Dialect, notes: list[str]) -> None:
        self.dialect = dialect
        self.notes = notes

    def formula(self, dice: str) -> str | None:
        try:
            return self.dialect.formula(dice)
        except CannotSayError:
            note = f"{self.dialect.tool} has no dice that mean '{dice}', so they are written as words, to roll by hand."
            if note not in self.notes:
                self.notes.append(note)
            return None
