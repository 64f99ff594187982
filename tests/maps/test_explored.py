"""Cutting a drawing down to what has been seen."""

from rollbook.maps.drawing import Box, Drawing, Icon, Lettering, Mark
from rollbook.maps.explored import Patch, cut_to
from rollbook.maps.flattening import flattened
from rollbook.maps.pen import circle, curve, line, rectangle


def test_nothing_outside_the_patches_is_left_in_the_drawing():
    marks = (
        Mark(line([(0, 350), (2000, 350)]) + curve([(0, 0), (700, 900), (1400, 0)])),
        Mark(rectangle(100, 100, 1900, 600) + circle((1500, 300), 40), fill="ink"),
    )
    icons, words = (Icon("lock", 300, 300, 30), Icon("skull", 650, 300, 30)), (Lettering("S", 1500, 300, 30),)
    whole = Drawing(2000, 700, marks, (), icons, words)
    cut = cut_to(whole, [Patch(Box(280, 280, 700, 420))], [Patch(Box(560, 0, 2000, 700))], [])

    [icon] = cut.icons
    assert (icon.name, cut.lettering) == ("lock", ())
    inked = [mark for mark in cut.marks if "ink" in (mark.stroke, mark.fill)]
    xs, ys = zip(*(at for mark in inked for points, _ in flattened(mark.path) for at in points), strict=True)
    shift = 300 - icon.x
    assert (min(xs) + shift, max(xs) + shift, max(ys) - min(ys)) == (280, 560, 140)
    assert cut.width < whole.width


def test_a_circle_is_flattened_to_points_on_it():
    [(points, is_closed)] = flattened(circle((100, 100), 50))
    assert is_closed
    assert {round(abs(complex(x - 100, y - 100))) for x, y in points} == {50}
    assert {y > 100 for _, y in points} == {True, False}
