"""Making a d20 character by asking a player for each choice."""

from collections.abc import Callable

import click

from rollbook.cli_support.console import tell
from rollbook.errors import did_you_mean
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES, Attack, Character, Feature, FeatureKind, rating_key
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.language.english import counted


def _text(question: str, default: str = "") -> str:
    return str(click.prompt(question, default=default, show_default=bool(default), err=True)).strip()


def _points(question: str, most: int, default: int) -> int:
    allowed = {str(number) for number in range(most + 1)}
    while (typed := _text(f"{question}, up to {most}", str(min(default, most)))) not in allowed:
        tell(f"Type a number from 0 to {most}.")
    return int(typed)


class Guide:
    """Asks the questions. Pressing Enter takes the suggestion, which comes from a rolled character."""

    def __init__(self, catalog: Catalog, rules: Rules, setting: str, suggested: Character) -> None:
        self.catalog, self.rules, self.setting, self.suggested = catalog, rules, setting, suggested
        self.cap = rules.budget(suggested.level).cap
        self.character = Character(level=suggested.level, setting=suggested.setting)

    @property
    def left(self) -> budgets.Unspent:
        return budgets.unspent(self.rules, self.character)

    def ask(self) -> Character:
        tell("Press Enter to take what is in brackets.")
        name, concept = _text("Name", self.suggested.name), _text("Who are they", self.suggested.concept)
        self._attributes()
        self._skills()
        style = self._features("style", [*filter(None, [self.suggested.style])], 1, lambda feature: 1)
        abilities = self._features("ability", list(self.suggested.abilities), self.left.abilities, lambda feature: 1)
        talents = self._features(
            "talent", list(self.suggested.talents), self.left.talent_points, lambda feature: feature.cost
        )
        attacks = _text("\nBasic attacks", ", ".join(map(str, self.suggested.attacks)))
        carried = _text("Always carried (; between them)", "; ".join(self.suggested.carried))
        return self.character._replace(
            name=name,
            concept=concept,
            style=next(iter(style), None),
            abilities=abilities,
            talents=talents,
            attacks=[Attack.parse(typed) for typed in attacks.split(",") if typed.strip()],
            carried=[thing.strip() for thing in carried.split(";") if thing.strip()],
        )

    def _attributes(self) -> None:
        tell("\nAttributes are for fighting. Points that you leave here can buy skills.")
        for key, label in ATTRIBUTES.items():
            left = self.left.attribute_points
            points = _points(f"{label} ({left} left)", min(self.cap, left), self.suggested.attributes[key])
            self.character = self.character._replace(attributes={**self.character.attributes, key: points})

    def _skills(self) -> None:
        tell("\nName any skills that your GM allows, or 'done'. Some ideas:")
        tell(", ".join(row.name for row in self.catalog.fitting("skill", self.setting)))
        offered = iter(self.suggested.skills)
        while left := self.left.skill_points + self.left.attribute_points:
            name = _text(f"Skill ({counted(left, 'point')} left)", next(offered, "done"))
            if name.lower() == "done":
                return
            if rating_key(name) in self.character.ratings():
                tell("You have that already.")
            elif points := _points("  Points", min(self.cap, left), self.suggested.skills.get(name, 3)):
                self.character = self.character._replace(skills={**self.character.skills, name: points})

    def _features(
        self, kind: FeatureKind, suggested: list[Feature], left: int, price: Callable[[Feature], int]
    ) -> list[Feature]:
        menu = [row.feature() for row in self.catalog.fitting(kind, self.setting)]
        tell("")
        by_word = {}
        for number, feature in enumerate(menu, 1):
            cost = f" ({feature.cost})" if feature.cost else ""
            tell(f"{number:3}. {feature.name}{cost}: {feature.effect}")
            by_word[str(number)] = by_word[feature.name.casefold()] = feature
        chosen: list[Feature] = []
        while left > 0:
            default = next(
                (feature.name for feature in suggested if feature not in chosen and price(feature) <= left), "done"
            )
            word = _text(f"{kind.capitalize()}, by number or name ({left} left)", default).casefold()
            if word == "done":
                break
            if word not in by_word:
                tell(did_you_mean(word, [feature.name for feature in menu], "That is not on the list."))
            elif by_word[word] in chosen or price(by_word[word]) > left:
                tell("You have that already." if by_word[word] in chosen else f"That costs {price(by_word[word])}.")
            else:
                chosen.append(by_word[word])
                left -= price(by_word[word])
        return chosen
