"""The games' own pages on A5 and half-letter."""

import pytest

HALF_SHEETS = {"a5": (420, 595), "half-letter": (396, 612)}  # in points


def type_sizes(page):
    """In points. A page's drawing is measured in CSS pixels, which its matrix turns to points."""
    sizes = set()

    def note(text, matrix, _text_matrix, _font, size):
        if text.strip():
            sizes.add(round(size * abs(matrix[0]), 1))

    page.extract_text(visitor_text=note)
    return sizes


@pytest.mark.parametrize(("game", "paper"), [("ripple", "a5"), ("d20", "half-letter")])
def test_a_sheet_is_one_half_page_in_type_that_can_be_read(pdf, game, paper):
    sheet = pdf("sheet", game, "--paper", paper, "--seed", 3)
    assert (len(sheet.pages), sheet.sizes) == (1, {HALF_SHEETS[paper]})
    assert min(type_sizes(sheet.reader.pages[0])) >= 7
    assert not sheet.outside_margins()


def test_a_wordy_traveler_has_the_rules_on_a_second_page(pdf, write):
    timeline = "Pigeons won the vote and have never lost an election. " * 12
    file = write("wordy.yaml", f"traveler:\n  name: Mo\n  totem: a cork\n  timeline: {timeline}\n")
    front, back = pdf("sheet", file, "--paper", "a5").pages
    assert "Prime Points" in front
    assert "Your Turn" in back


def test_each_panel_of_a_screen_is_an_upright_page_of_its_own(pdf):
    screen = pdf("screen", "ripple", "--paper", "half-letter", "--seed", 3)
    assert screen.sizes == {HALF_SHEETS["half-letter"]}
    assert screen.on_every_page("GM SCREEN")
