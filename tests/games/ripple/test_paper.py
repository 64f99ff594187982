"""Ripple-Effect's documents, as they fall on pages."""


def test_no_page_has_just_a_line_or_two(pdf):
    printed = pdf("kit", "ripple", "--players", 4, "--paper", "letter", "--seed", 20)
    assert min(len(page.splitlines()) for page in printed.pages) > 8
