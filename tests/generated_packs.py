"""Small packs made at random from all of the language. Most of their tags are sound, and a few are anything at all."""

import json
from random import Random

WORDS = [
    "owl",
    "a fox",
    "the moon",
    "old boot",
    "kind",
    "mean",
    "night",
    "limit",
    "Élan",
    "",
    "x \\< y",
    "\ue000d6\ue001",
]
NUMBERS = ["1", "2", "3", "7", "0", "-1", "1,200"]
NAMES = ["Aldan", "Berin", "Corin", "Daran", "Elin", "Faran", "Garin", "Halan", "Irin", "Joran", "Karin", "Loran"]
THING_NAMES = [
    "Rose",
    "the Owl",
    "an Heir",
    "8 Bells",
    "Élan",
    "old Wolf",
    "McCoy the Fox",
    "Straße",
    "Hm.",
    "**Bo**",
    "7",
]
TEXT_FORMS = ["plural", "s", "bare", "past", "ing", "capital", "title", "upper", "lower", "full", "text", "a", "the"]
NUMBER_FORMS = ["comma", "signed", "sum"]
DICE = ["d4", "d2", "2d3", "d6+1", "2d4kh1", "dF", "d3*10", "d6/2", "3", "d4!", "2d4cs3", "d4ro1", "d66"]
INPUTS = {
    "level": [
        {"default": 1, "min": 1, "max": 4},
        {"min": 1, "max": 3},
        {"default": 2, "min": 0, "max": 300},
        {"default": 2},
    ],
    "time": [{"choices": ["day", "night"]}, {"choices": ["day", "dusk", "night"], "default": "day"}],
    "place": [{"default": "wet"}, {"choices": ["wet", "dry"]}],
}


def generated(seed, with_things=None):
    """A pack as YAML, with the inputs that it has. Unless it is told, every other one has people."""
    maker = _Maker(Random(seed), seed % 2 if with_things is None else with_things)
    pack = maker.pack()
    return json.dumps(pack, indent=1, ensure_ascii=False), pack.get("inputs", {})


class _Maker:
    def __init__(self, random, with_things):
        self.random = random
        self.with_things = with_things
        self.things = []  # the generators made so far that have a name
        self.inputs = {name: random.choice(kinds) for name, kinds in INPUTS.items() if random.random() < 0.5}
        self.entries = {}  # those made so far, each with its columns
        self.tables = []
        self.with_a_die = ["beast"]
        self.remembered = []  # the names that the text being made can use
        self.ever_remembered = ["it"]

    def one(self, *options):
        return self.random.choice(options)

    def chance(self, share):
        return self.random.random() < share

    def is_wild(self):
        return self.chance(0.02)

    def pack(self):
        tables = {
            "number": ["2", self.one(*NUMBERS[:4])] + ([self.one(*NUMBERS)] if self.chance(0.3) else []),
            "elf": NAMES if self.chance(0.9) else NAMES[:2],
            "beast": {
                "columns": ["cost", "title"],
                "die": "d3",
                "rows": [
                    {"text": "bat", "cost": 2, "title": "<elf>", "tags": ["wet"]},
                    {"text": "a NASA moose", "plural": "moose", "cost": "<d3>", "tags": ["dry"]},
                    {"text": "eel", "cost": "lots" if self.is_wild() else self.one(1, 5, 0), "tags": ["wet", "dry"]},
                ],
            },
        }
        self.entries = {"number": [], "elf": [], "beast": ["cost", "title"]}
        self.tables = list(tables)
        generators = {"person": self.person(tables)} if self.with_things else {}
        for name in ("ta", "speed-limit", "tc")[: self.one(1, 2, 3)]:
            tables[name] = self.table(name)
        pack = {"markdown": self.chance(0.2), "tables": tables}
        if self.inputs:
            pack["inputs"] = self.inputs
        fields = []
        if self.chance(0.6):
            generators["thing"] = self.generator(tables)
            fields = self.entries["thing"] = list(generators["thing"]["fields"])
        if generators:
            pack["generators"] = generators
        if self.chance(0.5):
            pack["documents"] = {"memo": self.document(fields)}
        return pack

    def person(self, tables):
        tables["called"] = self.random.sample(THING_NAMES, 3)
        fields = {"name": self.one("<called>", "<called>", "<called> <elf>", "<beast>"), "age": self.one("<d3>", "1")}
        fields["hides"] = self.one("<beast>", "<2 of called>", "<a called>.", f"<name.{self.step(TEXT_FORMS)}>", "")
        if self.chance(0.3):
            fields["friend"] = self.one("<known person>", "<known person.name>")
        person = {"fields": fields, "secret": self.one([], "hides", ["hides", "age"])}
        if self.chance(0.7):
            person["text"] = self.one("<name>", "<name>, <age>", "<A name> of <hides>", "someone", "<name.upper>!")
        self.things.append("person")
        self.entries["person"] = self.entries["known person"] = list(fields)
        return person

    def thing_tag(self):
        thing = self.one("person", "known person", "known person", "known made/person")
        forms = "".join(f".{self.step(TEXT_FORMS)}" for _ in range(self.one(0, 1, 1, 2)))
        path = thing + self.one("", ".name", ".name", ".hides") + forms
        return self.one(
            f"<{self.one('', 'a ', 'A ', 'the ', 'd2 ')}{path}{self.memory()}>",
            f"<{self.one('', 'a ', 'A ', 'the ')}{path}>",
            f"<2 of {path}{self.one('', '.lines', '.numbered')}>",
            f"<let it be {self.one('', 'an ', 'old ')}<{path}>><{self.one('', 'a ', 'The ')}it{forms}>",
            "<known person.age + 1>",
            "<if known person.name is rose or owl or 7 then yes|no>",
        )

    def table(self, name):
        columns = self.one([], [], ["cost"], ["note", "count"])
        rows = [self.row(name, columns) for _ in range(self.one(1, 2, 3, 3))]
        rows.insert(
            0, {"text": self.one(*WORDS[:9]), "tags": ["wet", "dry"]} if self.chance(0.9) else self.row(name, [])
        )
        table = {"rows": rows, "columns": columns} if columns else {"rows": rows}
        if self.chance(0.35):
            table["die"] = self.one("d6", "2d3", "d6", "d4 + level" if "level" in self.inputs else "d8")
            self.with_a_die.append(name)
            spans = ["2 or less", *map(str, range(3, len(rows) + 1)), f"{len(rows) + 1}+"]
            table["rows"] = dict(zip(spans, rows, strict=True))
        elif self.chance(0.3):
            rows[-1]["weight"] = self.one(2, 0.5, 50)
        if self.chance(0.2):
            table["repeats"] = self.chance(0.5)
        if columns and self.chance(0.2):
            table["hidden"] = columns[:1]
        self.entries[name] = columns
        self.tables.append(name)
        return table

    def row(self, table, columns):
        self.remembered = []
        row = {"text": self.one(f"<2 of {table}>", f"more <{table}>") if self.chance(0.06) else self.text()}
        for column in columns:
            if self.chance(0.8):
                row[column] = self.one("2", "<d4>") if column == "cost" else self.text(1)
        if self.chance(0.2):
            self.remembered = []
            row["when"] = self.condition(with_dice=False)
        if self.chance(0.2):
            row["tags"] = [self.one("wet", "dry")]
        if self.chance(0.1):
            row[self.one("plural", "article")] = self.one("some", "geese")
        return row

    def generator(self, tables):
        self.remembered = []
        fields = {}
        for name in self.random.sample(["name", "pet", "beast", "size"], self.one(1, 2, 3)):
            fields[name] = self.text()
            self.remember(name)
        if self.chance(0.3):
            tables["part"] = ["plain", f"of <{self.one(*fields)}>"]
            fields["detail"] = "<part>"
        generator = {"fields": fields, "text": self.text()} if self.chance(0.5) else {"fields": fields}
        if self.things and self.chance(0.5):
            generator["secret"] = [name for name in fields if name != "name"][:1]
        return generator

    def document(self, fields):
        document = {"from": "thing"} if fields and self.chance(0.6) else {}
        self.remembered = list(fields) if document else []
        document["body"] = "\n".join(self.block() for _ in range(self.one(1, 2, 4)))
        if self.chance(0.3):
            document["title"] = self.text(1)
        return document

    def block(self, depth=0):
        match self.random.randrange(9 if depth < 2 else 6):
            case 0 | 1:
                return self.one("", "# ", "- ", "> ") + self.text()
            case 2:
                count = self.one("4", "<d6>", f"<{self.sum()}>", "<d4 as n>", f"<if {self.condition()} then <d4>|2>")
                if count == "<d4 as n>":
                    self.remember("n")
                return f"::: {self.one('track', 'clock', 'lines')} {count} {self.text(1)}"
            case 3:
                return f"::: table {self.one(*(self.entries if self.is_wild() else self.tables))}"
            case 4:
                return f"::: icon {self.one('skull', '<gem|swords>', '<elf>' if self.is_wild() else 'gem')}"
            case 5:
                return f"| a | b |\n|---|---|\n| {self.text(0)} | <d6> |" if depth else "::: page"
            case 6:
                return f"::: columns\n{self.block(depth + 1)}\n::: next\n{self.block(depth + 1)}\n:::"
            case 7:
                return f"::: stats\nGrit: {self.text(1)}\n:::"
            case _:
                kind = self.one("box", "read-aloud", "center", "columns 3")
                return f"::: {kind} {self.text(1)}\n{self.block(depth + 1)}\n:::"

    def text(self, depth=2):
        if depth and self.chance(0.3):
            return self.tag(depth)
        pieces = (self.tag(depth) if depth and self.chance(0.5) else self.word() for _ in range(self.one(1, 2, 2)))
        return " ".join(pieces).strip() or "nothing"

    def word(self):
        return self.one(*WORDS, "**bold**", "\ufdd60\ufdd7", "\ue0069\ue007")

    def remember(self, name):
        self.remembered.append(name)
        self.ever_remembered.append(name)

    def tag(self, depth):
        if self.things and self.chance(0.4):
            return self.thing_tag()
        match self.random.randrange(12):
            case 0:
                return f"<{self.one(*DICE)}{self.memory()}>"
            case 1:
                return self.one(f"<{self.sum()}{self.memory()}>", f"<({self.sum()}).{self.step(NUMBER_FORMS[:2])}>")
            case 2:
                return f"<{self.branch(depth)}|{self.branch(depth)}>"
            case 3:
                return f"<if {self.condition()} then {self.branch(depth)}{self.one('', '|' + self.branch(depth))}>"
            case 4:
                said, name = self.text(depth - 1), self.one("it", "n", "beast")
                if self.chance(0.2):
                    return f"<let {name} be {said}><{name}><let {name} go>"
                self.remember(name)
                return f"<let {name} be {said}>"
            case 5:
                count = self.one("2", "1", "d3", "0", f"({self.sum()})")
                ending = self.one("", ".numbered", ".lines", ".count")
                return self.one(f"<{count} {self.path()}>", f"<{count} of {self.path()}{ending}{self.memory()}>")
            case 6:
                return f"<{self.selection()}{self.memory()}>"
            case 7:
                return self.one(
                    "<elf.invented>", "<2 of elf.invented.upper>", "<2 of beast.cost.sum>", "<number.comma>"
                )
            case _:
                return f"<{self.one('', '', 'a ', 'The ')}{self.path()}{self.memory()}>"

    def branch(self, depth):
        """What it remembers may be used afterwards, now and then, though it is not always there."""
        before = list(self.remembered)
        text = self.text(depth - 1)
        if self.chance(0.8):
            self.remembered = before
        return text

    def memory(self):
        if self.chance(0.75):
            return ""
        self.remember(name := self.one("it", "n", "boss"))
        return f" as {name}"

    def step(self, suitable):
        return self.one(*TEXT_FORMS, *NUMBER_FORMS, "cost", "bogus") if self.is_wild() else self.one(*suitable)

    def path(self):
        name = self.one(*self.entries, *self.inputs, *self.remembered, *self.remembered)
        if self.is_wild():
            name = self.one(*self.ever_remembered)
        columns = self.entries.get(name, ["cost"] if name in self.remembered and self.chance(0.15) else [])
        steps = [self.one(*columns)] if columns and self.chance(0.5) else []
        steps += [self.step(TEXT_FORMS) for _ in range(self.one(0, 0, 0, 1, 1, 2))]
        return ".".join([name, *steps])

    def selection(self):
        table = self.one("beast", *self.tables[3:])
        row_tag = self.one("wet", "dry", "wet or dry", "<wet|dry>", "<place>" if "place" in self.inputs else "wet")
        clauses = [f"with {row_tag}", f"with {row_tag}", "without dry"]
        if table in self.with_a_die or self.chance(0.2):
            clauses += [f"on {self.sum()}", "plus 1", "minus d2"]
        clause = self.one(*clauses)
        return f"{self.one('', '', '2 of ')}{table} {clause}"

    def number(self):
        if self.remembered and self.chance(0.15):
            return self.one(*self.remembered)
        return self.one("number", "beast.cost", *(["level"] * 3 if "level" in self.inputs else []))

    def sum(self):
        a, b = self.number(), self.number()
        if self.is_wild():
            return self.one(f"6 / ({a} - 2)", "d6 / (d3 - 2)", f"{a} * 5000", "1 / 0")
        return self.one(f"d4 + {a}", f"{a} * 2", f"{a} - {b}", f"min({a}, 3)", f"{a} mod 2", f"(min({a}, 2))d4")

    def condition(self, with_dice=True):
        options = [f"{self.number()} {self.one('over', 'under', 'at least', 'at most', 'is', 'is not')} 2"]
        options += ["beast is bat or eel", "d6 over 3" if with_dice else "number is not 1"]
        options += ["time is night", "time is not day"] if "time" in self.inputs else []
        options += ["level is 150", "level over 1"] if "level" in self.inputs else []
        options += [f"{self.one(*self.remembered)} is {self.one(*self.remembered)}"] if self.remembered else []
        first = self.one(*options)
        return f"{first} {self.one('and', 'or')} {self.one(*options)}" if self.chance(0.2) else first
