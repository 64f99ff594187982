"""A made-up rulebook: two columns of kerned prose on each page, and a roll table on every third."""

import random

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, NumberObject

WORDS = ["the", "warden", "keeps", "a", "lantern", "under", "each", "bridge", "and", "asks", "toll", "of", "pilgrims"]


def names(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def line(x, y, text, size=9):
    kerned = " -12 ".join(f"({text[at : at + 4]})" for at in range(0, len(text), 4))
    return f"BT /F {size} Tf {x} {y} Td [{kerned}] TJ ET"


def page_text(number, luck):
    def words(count):
        return " ".join(luck.choices(WORDS, k=count))

    lines = [line(50, 740 - 12 * row, words(9)) for row in range(56)]
    if number % 3:
        lines += [line(320, 740 - 12 * row, words(9)) for row in range(56)]
    else:
        lines += [line(320, 740, f"Tolls of Bridge {number}", 14), line(320, 720, "d20"), line(350, 720, "Toll")]
        for face in range(1, 21):
            lines += [line(320, 720 - 14 * face, str(face)), line(350, 720 - 14 * face, words(6).capitalize())]
    return "\n".join([*lines, line(300, 30, str(number))])


def write_book(path, pages, picture_bytes=0):
    writer, luck = PdfWriter(), random.Random(1)
    font = names(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for number in range(1, pages + 1):
        picture, contents = DecodedStreamObject(), DecodedStreamObject()
        picture.set_data(luck.randbytes(picture_bytes + 1))
        picture.update(names(Subtype=NameObject("/Image"), ColorSpace=NameObject("/DeviceGray")))
        picture.update(names(Width=NumberObject(picture_bytes + 1), Height=NumberObject(1)))
        picture.update(names(BitsPerComponent=NumberObject(8)))
        contents.set_data(f"q 500 0 0 10 50 760 cm /P Do Q\n{page_text(number, luck)}".encode())
        page = writer.add_blank_page(612, 792)
        page.update(names(Resources=names(Font=names(F=font), XObject=names(P=writer._add_object(picture)))))
        page.replace_contents(contents.flate_encode())
    writer.write(path)
