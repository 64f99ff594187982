"""A town of today or tomorrow: a grid of flat-roofed blocks, with no wall."""

from functools import partial

from rollbook.maps import streets

lay_out = partial(streets.lay_out, is_modern=True)
