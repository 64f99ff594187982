"""Checking the d20 game's own files."""

from rollbook.errors import Problem
from rollbook.games.d20 import character_file, encounter_file
from rollbook.games.d20.adventure import file as adventure_file
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.library.library import Library
from rollbook.play.house_rules import RuleChoice
from rollbook.yaml_io.nodes import YamlFile


class FileCheck:
    def __init__(self, library: Library, house: RuleChoice) -> None:
        self.catalog = Catalog(library)
        self.rules = Rules.house(house.values("d20"))

    def problems(self, file: YamlFile, top_key: str) -> list[Problem]:
        if top_key == "character":
            _, about_budgets = character_file.from_yaml(file, self.catalog, self.rules)
            return [*file.problems, *about_budgets]
        read = adventure_file.from_yaml if top_key == "adventure" else encounter_file.from_yaml
        read(file, self.catalog, self.rules)
        return file.problems
