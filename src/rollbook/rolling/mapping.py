"""Giving a generator's places their map, and each its number and its exits."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rollbook.errors import clip, did_you_mean, refusal
from rollbook.language import english, styles, traces
from rollbook.language.model import MapOrder
from rollbook.language.tag_words import slug
from rollbook.language.values import PLACE_COLUMNS, ListValue, Thing, Value, as_secret, reworded
from rollbook.maps.chart import Chart, Place, charted, require_few_enough
from rollbook.maps.layout import STYLES
from rollbook.maps.wishes import READ, Wish, wish_from
from rollbook.pictures.symbols import STAND_INS
from rollbook.rolling.map_keys import is_drawn
from rollbook.rolling.outline import key_line
from rollbook.rolling.records import key_of
from rollbook.rolling.run import Draw

if TYPE_CHECKING:
    from rollbook.rolling.texts import Texts

_STEPS_A_PLACE = 500  # laying one out is as much work as this many tags


class PlacedList(ListValue):
    """A list whose items are on a map. Its `.numbered` is their key."""

    def __init__(self, items: Sequence[Value], rows: Sequence[Value], key: Sequence[str]) -> None:
        super().__init__(items, rows)
        self.key = key

    def step(self, name: str) -> Value:
        if name == "numbered" and not any(row.columns and name in row.columns for row in self.rows):
            return Value("\n".join(self.key))
        return super().step(name)


class Mapper:
    """The map of one generator's results. `values` are a result's fields, by key."""

    def __init__(self, texts: Texts, order: MapOrder) -> None:
        self.order, self.run = order, texts.run
        self._style = texts.text_of(order.style)

    def listing_places(self, key: str, draw: Draw) -> Draw:
        """A field's draw, which also rolls the columns that the map and its key will read. So they are on its tape."""

        def places() -> Value:
            value = draw()
            listed = _listed(value)
            require_few_enough(len(listed))
            for _, row in listed:
                _said_by(row)
            if isinstance(value, ListValue):
                if key == self.order.of[0]:
                    listed = _with_a_way_in(listed)
                value = ListValue([item for item, _ in listed], [row for _, row in listed])
                value.in_full = [
                    item if isinstance(item, Thing) else Value(_with_its_columns(item, row)) for item, row in listed
                ]
            return value

        return places

    def with_hidden_ones_secret(self, value: Value) -> Value:
        """A field's places, for the tags that use them before the map is made."""
        pairs = [
            (_hidden(item), _hidden(row)) if _wish_of(row).is_hidden else (item, row) for item, row in _listed(value)
        ]
        if isinstance(value, ListValue):
            return ListValue([item for item, _ in pairs], [row for _, row in pairs])
        return pairs[0][0] if pairs else value

    def unjoined(self, values: Mapping[str, Value]) -> list[Place]:
        """The places, before they have exits."""
        listed = [(key, row) for key in self.order.of for _, row in _listed(values[key])]
        require_few_enough(len(listed))
        return [
            Place(number, key_of(key), row.id if isinstance(row, Thing) else "")
            for number, (key, row) in enumerate(listed, 1)
        ]

    def wishes(self, values: Mapping[str, Value]) -> list[Wish]:
        return [_wish_of(row) for key in self.order.of for _, row in _listed(values[key])]

    def names(self, values: Mapping[str, Value]) -> dict[int, str]:
        """By number: a thing's name, or the first line of a plain row."""
        listed = (pair for key in self.order.of for pair in _listed(values[key]))
        said = (row.step("name").text if isinstance(row, Thing) else _in_a_key(item, row) for item, row in listed)
        return {
            number: styles.plain(traces.untraced(words)).strip().partition("\n")[0]
            for number, words in enumerate(said, 1)
        }

    def new_chart(self, values: Mapping[str, Value]) -> Chart | None:
        places, chooser = self.unjoined(values), self.run.chooser
        if not places:
            return None
        self.run.spend(_STEPS_A_PLACE * len(places))
        seed = chooser.words("#", lambda: f"{int(chooser.random() * 16**10):010x}")
        return charted(self.order.kind, self._rolled_style(), places, self.wishes(values), seed)

    def _rolled_style(self) -> str:
        known = STYLES[self.order.kind]
        style = slug(_plain(self._style())) or next(iter(known))
        if style not in known:
            hint = did_you_mean(style, known, f"Choose from: {', '.join(known)}.")
            raise self.order.style.placed(refusal(f"A map of {self.order.kind} has no style '{clip(style)}'.", hint))
        return style

    def placed(self, values: Mapping[str, Value], chart: Chart) -> dict[str, Value]:
        """The fields that list places, as later tags see them: with numbers and exits, and secret if they are hidden."""
        places = iter(chart.places)
        placed: dict[str, Value] = {}
        for key in self.order.of:
            pairs = [(next(places), item, row) for item, row in _listed(values[key])]
            items = [_placed(place, item) for place, item, _ in pairs]
            if isinstance(values[key], ListValue):
                rows = [_placed(place, row) for place, _, row in pairs]
                placed[key] = PlacedList(items, rows, [key_line(place, _in_a_key(*pair)) for place, *pair in pairs])
            elif items:
                placed[key] = items[0]
        return placed

    def key_lines(self, values: Mapping[str, Value], chart: Chart) -> dict[str, list[str]]:
        """By field, once they are `placed`."""
        lines = {}
        for key in self.order.of:
            if isinstance(value := values[key], PlacedList):
                lines[key] = list(value.key)
            else:
                own = (place for place in chart.places if place.field == key_of(key))
                lines[key] = [key_line(place, _in_a_key(value, value)) for place in own]
        return lines


def _listed(value: Value) -> list[tuple[Value, Value]]:
    """Each place of a field, as it is said and as it was drawn. One that says nothing is no place."""
    pairs = zip(value.items, value.rows, strict=True) if isinstance(value, ListValue) else [(value, value)]
    return [(item, row) for item, row in pairs if item.text.strip()]


def _with_a_way_in(listed: list[tuple[Value, Value]]) -> list[tuple[Value, Value]]:
    """The first place that is neither hidden nor locked goes to the front."""
    wishes = (_wish_of(row) for _, row in listed)
    first = next((at for at, wish in enumerate(wishes) if not wish.is_hidden and not wish.is_locked), 0)
    return [*listed[first : first + 1], *listed[:first], *listed[first + 1 :]]


def _plain(text: str) -> str:
    return styles.plain(traces.untraced(text)).strip().casefold()


def _said_by(place: Value) -> dict[str, str]:
    """What a place tells its map: by its own fields or columns, or else by those of the row that named it."""
    tellers = [place, place.step("name")] if isinstance(place, Thing) and "name" in (place.columns or ()) else [place]
    said: dict[str, str] = {}
    for teller in reversed(tellers):
        told = {"icon": teller.icon} | {name: teller.step(name).text for name in READ if name in (teller.columns or ())}
        said |= {name: _plain(text) for name, text in told.items() if text.strip()}
    return said


def _wish_of(place: Value) -> Wish:
    wish = wish_from(_said_by(place))
    if not wish.icon and isinstance(place, Thing) and (made_by := place.source.rpartition("/")[2]) in STAND_INS:
        return wish._replace(icon=made_by)
    if wish.icon and wish.icon not in STAND_INS:
        from rollbook.pictures import icons

        return wish if wish.icon in icons.names() else wish._replace(icon="")
    return wish


def _told(place: Value, names: Sequence[str]) -> list[str]:
    """A line for each of these fields or columns, other than those that the map shows."""
    said = ((name, place.step(slug(name)).text.strip()) for name in names if slug(name) != "name")
    return [f"{english.label(name)}: {text}" for name, text in said if text and not is_drawn(slug(name), text)]


def _with_its_columns(item: Value, row: Value) -> str:
    if isinstance(row, Thing) or not row.data or not row.columns or item.text != row.text:
        return item.text_in_list
    lines = [item.text.strip(), *_told(row, [name for name in row.data if slug(name) in row.columns])]
    if "name" in row.columns and (name := row.step("name").text.strip()):
        lines.insert(0, name)
    return "\n".join(lines)


def _in_a_key(item: Value, row: Value) -> str:
    if not isinstance(item, Thing):
        return _with_its_columns(item, row)
    name = item.step("name").text.strip()
    if item.lists_its_fields:
        return "\n".join([name, *_told(item, list(item.columns or ()))])
    return item.text if _plain(name) in _plain(item.text) else f"{name}: {item.text}"


def _placed(place: Place, value: Value) -> Value:
    numbers = zip(PLACE_COLUMNS, ((place.number,), place.exits, place.hidden_exits), strict=True)
    given = {name: _numbers(each) for name, each in numbers if not _has_words_for(value, name)}
    if "hidden-exits" in given:
        given["hidden-exits"] = as_secret(given["hidden-exits"])
    columns: dict[str, Callable[[], Value]] = {name: partial(value.step, name) for name in value.columns or ()}
    columns |= {name: partial(given.__getitem__, name) for name in given}
    placed = reworded(value, value.text)
    if isinstance(value, Thing):
        placed = Thing(value.id, value.source, columns, value.lists_its_fields)
        placed.text = value.text
    placed.columns = columns
    return _hidden(placed) if place.is_hidden else placed


def _has_words_for(place: Value, name: str) -> bool:
    """Whether it has a field of its own by that name. Bare numbers are those of another map that it is on."""
    return name in (place.columns or ()) and not is_drawn(name, place.step(name).text)


def _hidden(place: Value) -> Value:
    """A name that links to its note need not be secret, since players lose any line that links to a hidden one."""
    hidden = as_secret(place)
    if isinstance(hidden, Thing) and traces.is_traced(name := place.step("name").text):
        hidden.known["name"] = place.step("name")
        if name in place.text and "\n" not in place.text:
            hidden.text = place.text
    return hidden


def _numbers(numbers: Sequence[int]) -> Value:
    items = [Value(str(number)) for number in numbers]
    return items[0] if len(items) == 1 else ListValue(items, items)
