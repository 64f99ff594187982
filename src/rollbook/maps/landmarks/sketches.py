"""Every landmark's sketches, by its name. Those that a map often has several of come in more than one."""

from rollbook.maps.landmarks.parts import (
    CRAG,
    GROUND,
    MOUND,
    WATER,
    arch,
    awning,
    block,
    boat,
    column,
    cottage,
    disc,
    flag,
    house,
    spire,
    stall,
    stone,
    tent,
    tower,
    wall,
)
from rollbook.maps.sketch import Sketch, bold, dark, fine, moved, shaded, solid

_GATE = dark(arch(0, 0, 12, 17))
_STEPS = solid(block(0, 0, 80, 5)) + solid(block(0, 5, 70, 5))
_SMOKE = fine("M0 0Q-5 5 1 9 7 13 2 18")
_CROSS = solid("M-3 0L-3 20 -11 20 -11 27 -3 27 -3 36 4 36 4 27 12 27 12 20 4 20 4 0Z")
_HEADSTONE = shaded(arch(0, 0, 19, 27)) + fine("M-4 17L4 17M-4 11L4 11")
_RUBBLE = solid("M-8 0L-6 7 2 8 4 0Z") + solid("M4 0L7 5 12 4 13 0Z")
_SKULL = solid("M-7 0L-7 6Q-14 8 -13 17 -12 28 0 28 12 28 13 17 14 8 7 6L7 0Z") + dark(
    disc(-5.5, 15, 3) + disc(5.5, 15, 3) + "M-1 8L0 10 1 8ZM-2.5 0L-2.5 4M2.5 0L2.5 4"
)

SKETCHES: dict[str, list[Sketch]] = {
    "": [
        MOUND
        + bold("M-8 14L-8 80")
        + dark("M-8 78Q6 84 16 74 24 68 38 70L26 60 34 50Q20 48 12 55 2 60 -8 54Z")
        + moved(_RUBBLE, -12, 10),
        MOUND
        + solid(block(0, 10, 7, 62))
        + dark("M-14 52L-12 66 24 69 34 63 25 55Z")
        + solid("M14 33L13 46 -22 48 -32 41 -22 34Z"),
        solid("M-26 0L-24 15 -4 18 0 0ZM0 0L-2 17 22 16 28 0Z")
        + shaded("M-18 16L-15 32 12 33 18 17Z")
        + solid("M-9 33L-7 45 7 46 10 33Z")
        + bold("M0 46L0 80")
        + dark("M0 80Q12 80 30 68 14 68 0 60Z")
        + GROUND,
    ],
    "battlefield": [
        MOUND
        + solid("M-28 6L13 58 19 53 -20 2Z")
        + bold("M7 63L25 48")
        + dark("M14 57L24 70 28 67 18 54Z")
        + solid("M28 6L-13 58 -19 53 20 2Z")
        + bold("M-7 63L-25 48")
        + dark("M-14 57L-24 70 -28 67 -18 54Z")
        + solid("M-13 28L13 28Q14 4 0 -3 -14 4 -13 28Z")
        + dark("M0 28L13 28Q14 4 0 -3Z")
        + fine("M36 8L42 38")
        + dark("M42 38L50 32 40 28Z")
    ],
    "bridge": [
        solid("M-48 0L-48 24Q0 50 48 24L48 0Z")
        + dark(arch(0, 0, 26, 24) + arch(-30, 0, 16, 16) + arch(30, 0, 16, 16))
        + fine("M-48 18Q0 43 48 18")
        + solid(block(-46, 0, 7, 32) + block(46, 0, 7, 32))
        + WATER
    ],
    "camp": [
        tent(20, 16, 0.95)
        + flag(20, 54)
        + tent(-20, 0, 1.15)
        + dark("M24 1Q17 8 25 14 26 10 29 19 38 7 31 1Z")
        + bold("M18 -4L37 0M18 0L37 -4")
    ],
    "castle": [
        tower(0, 10, 24, 58)
        + flag(0, 68)
        + wall(0, 0, 56, 30)
        + tower(-33, 0, 16, 48)
        + tower(33, 0, 16, 48)
        + _GATE
        + GROUND,
        spire(12, 10, 18, 78)
        + tower(-10, 10, 22, 50)
        + wall(0, 0, 60, 28)
        + spire(-35, 0, 14, 58)
        + spire(35, 0, 14, 54)
        + _GATE
        + GROUND,
    ],
    "cave": [
        CRAG + dark("M-20 0L-17 18 -11 30 -8 23 -4 35 2 27 6 32 13 19 17 0Z") + moved(_RUBBLE, 28, -3) + GROUND,
        solid("M-48 0L-42 30 -30 36 -26 52 8 56 22 44 34 42 48 0Z")
        + fine("M-30 36L-33 18M8 56L12 44M22 44L27 24M34 42L36 20M40 20L40 6")
        + dark("M-22 0Q-22 34 -2 36 16 32 18 0Z")
        + moved(_RUBBLE, -30, -3)
        + GROUND,
    ],
    "city": [
        spire(-16, 20, 13, 68)
        + solid(block(14, 20, 26, 32))
        + dark("M0 52Q0 70 14 71 28 70 28 52ZM14 71L14 80" + arch(9, 40, 3, 7) + arch(19, 40, 3, 7))
        + house(-29, 24, 0.9)
        + cottage(31, 22, 0.85)
        + house(0, 18, 0.85)
        + wall(0, 0, 84, 22)
        + tower(-42, 0, 11, 33)
        + tower(42, 0, 11, 33)
        + dark(arch(0, 0, 11, 13))
        + GROUND
    ],
    "dome": [
        fine("M26 30L26 66M21 60L31 60")
        + solid("M-40 8Q-38 52 0 53 38 52 40 8Z")
        + fine("M0 53Q-22 44 -22 8M0 53Q22 44 22 8M0 53L0 8M-36 26Q0 20 36 26M-26 42Q0 37 26 42")
        + dark(block(0, 0, 86, 8))
        + solid(arch(0, 0, 20, 20))
        + dark(arch(0, 0, 9, 13))
        + GROUND
    ],
    "dungeon": [
        shaded("M-49 0Q-38 54 0 56 38 54 49 0Z")
        + solid(arch(0, 0, 48, 47))
        + dark(arch(0, 0, 28, 36))
        + fine("M-24 12L-14 12M24 12L14 12M-24 25L-14 23M24 25L14 23M-17 40L-10 32M17 40L10 32")
        + solid("M-4 35L-7 51 7 51 4 35Z")
        + GROUND
        + solid(block(0, -4, 34, 5))
        + solid(block(0, -9, 44, 5)),
        solid("M-42 0L-38 14 -30 14 -26 44 26 44 30 14 38 14 42 0Z")
        + dark("M-13 0L-11 30 11 30 13 0Z")
        + fine("M-30 14L-17 14M30 14L17 14M-28 29L-18 29M28 29L18 29M-22 0L-22 14M22 14L22 29")
        + dark("M-33 42L-28 50 28 50 33 42Z")
        + moved(_SKULL, 0, 40, 1.05)
        + GROUND,
    ],
    "factory": [
        solid("M22 0L25 64 34 64 37 0Z")
        + dark(block(29.5, 54, 9, 5))
        + moved(_SMOKE, 30, 69)
        + solid("M-42 0L-42 42 -20 28 -20 42 2 28 2 42 24 28 42 28 42 0Z")
        + dark("".join(block(x, 13, 8, 8) for x in (-31, -15, 1)) + block(26, 0, 12, 17))
        + GROUND
    ],
    "farm": [
        solid(block(27, 12, 16, 36))
        + dark("M17 48Q27 66 37 48Z")
        + solid("M-36 10L-36 34 -28 50 -12 58 4 50 12 34 12 10Z")
        + dark("M-40 32L-30 53 -12 62 6 53 16 32 12 32 3 49 -12 56 -27 49 -36 32Z" + block(-12, 40, 5, 5))
        + shaded(block(-12, 10, 22, 21))
        + fine("M-23 10L-1 31M-23 31L-1 10")
        + fine("M-48 10L48 10" + "".join(f"M{x} 5L{x * 1.2 - 3} -8" for x in range(-36, 44, 9)))
    ],
    "graves": [
        MOUND
        + moved(_CROSS, 0, 16, 1.3)
        + moved(_HEADSTONE, -27, 2)
        + moved(_HEADSTONE, 27, 0, 0.9)
        + bold("M-42 1L-12 1M14 -1L42 -1")
    ],
    "hall": [
        spire(0, 40, 12, 44)
        + solid(block(0, 0, 76, 28))
        + dark("M-43 28L-33 47 33 47 43 28Z")
        + solid("M-14 0L-14 32 0 48 14 32 14 0Z")
        + _GATE
        + dark(disc(0, 31, 3) + "".join(arch(x, 10, 4, 10) for x in (-31, -21, 21, 31)))
        + GROUND
    ],
    "house": [cottage(0, 0, 1.7) + moved(_SMOKE, -8, 55) + GROUND, house(0, 0, 1.8) + GROUND],
    "inn": [
        dark(block(-24, 50, 6, 16))
        + solid(block(-12, 0, 46, 22))
        + solid(block(-12, 22, 54, 19))
        + fine("M-26 22L-26 41M-12 22L-12 41M2 22L2 41M-39 22L-26 41M15 22L2 41")
        + dark("M-43 41L-33 59 9 59 19 41Z" + arch(-4, 0, 9, 15) + block(-24, 9, 8, 6))
        + bold("M15 38L46 38")
        + fine("M27 38L27 32M37 38L37 32M39 28Q50 28 47 21 45 17 39 18")
        + shaded(block(32, 14, 14, 18))
        + GROUND
    ],
    "lair": [
        CRAG
        + dark("M-27 0Q-26 38 -2 40 22 38 25 0Z")
        + solid("M-19 27L-3 19Q-17 10 -19 27Z")
        + solid("M17 27L1 19Q15 10 17 27Z")
        + GROUND
        + moved(_SKULL, 33, -7, 0.75)
        + bold("M-44 -5Q-46 8 -38 14M-36 -5Q-38 6 -31 11")
    ],
    "landing": [
        shaded("M-46 2Q-44 13 0 13 44 13 46 2 44 -9 0 -9 -44 -9 -46 2Z")
        + dark("M-10 36Q-26 24 -23 2L-9 16ZM10 36Q26 24 23 2L9 16Z" + block(0, 8, 9, 6))
        + solid("M-9 14Q-22 56 0 86 22 56 9 14Z")
        + dark("M-9 69Q-6 78 0 86 6 78 9 69Z" + disc(0, 52, 4.5))
    ],
    "lighthouse": [
        solid("M-14 8L-8 60 8 60 14 8Z")
        + dark("M-12 22L-11 32 10 39 11 29ZM-10 44L-9 52 8 58 9 50Z")
        + solid(block(0, 62, 12, 12))
        + dark(block(0, 60, 22, 3) + "M-10 74L0 85 10 74Z")
        + fine("M-15 70L-38 78M-15 66L-38 60M15 70L38 78M15 66L38 60")
        + shaded("M-34 0L-24 12 -8 9 6 14 22 10 34 0Z")
        + WATER
    ],
    "market": [stall(2, 26) + flag(2, 67) + stall(-26, 0) + stall(26, -2)],
    "mast": [
        bold("M-17 0L0 68 17 0")
        + fine("M-17 0L13 17 -9 34 5 50 -5 50 9 34 -13 17 17 0")
        + dark(disc(0, 71, 4))
        + fine("M-10 63Q-16 71 -10 79M10 63Q16 71 10 79M-18 57Q-29 71 -18 85M18 57Q29 71 18 85")
        + solid(block(31, 0, 20, 13))
        + dark(block(31, 13, 24, 3) + block(31, 0, 4, 7))
        + GROUND
    ],
    "mill": [
        solid("M-19 0L-11 48 11 48 19 0Z")
        + dark("M-13 48Q0 72 13 48Z" + arch(0, 0, 9, 14))
        + shaded(
            "M5 56L29 80 37 71 15 51ZM5 46L29 22 20 14 0 36ZM-5 46L-29 22 -37 31 -15 51ZM-5 56L-29 80 -20 88 0 66Z"
        )
        + bold("M-29 22L29 80M-29 80L29 22")
        + GROUND
    ],
    "mine": [
        CRAG
        + dark(block(-4, 0, 26, 28))
        + solid(block(-19, 0, 6, 29) + block(11, 0, 6, 29))
        + solid(block(-4, 29, 46, 7))
        + GROUND
        + dark("M22 14Q32 28 44 14Z")
        + solid("M19 14L47 14 43 0 23 0Z")
        + dark(disc(27, -3, 3.5) + disc(39, -3, 3.5))
    ],
    "port": [
        spire(-20, 20, 12, 52)
        + house(-32, 10, 0.95)
        + cottage(-8, 10, 0.8)
        + bold("M-44 8L-44 -2M-28 8L-28 -2M-12 8L-12 -2")
        + solid(block(-24, 6, 50, 4))
        + boat(26, -1, 0.92)
        + WATER
    ],
    "ruin": [
        solid("M-40 0L-40 54 -33 62 -28 52 -20 55 -16 40 -8 36 0 42 12 38 16 24 26 20 28 10 36 8 38 0Z")
        + dark(arch(-28, 32, 6, 12) + arch(0, 0, 15, 25))
        + fine("M-40 22L-27 22M-32 22L-32 14M-36 14L-18 14M14 14L24 14M-24 6L-14 6")
        + moved(_RUBBLE, 34, -2)
        + GROUND,
        column(-28, 5, 42)
        + column(-10, 5, 42)
        + shaded("M-37 47L-37 55 -14 66 -10 58 -2 56 0 47Z")
        + solid("M6 5L6 36 10 30 14 32 14 5Z")
        + solid("M24 5L24 18 28 22 32 16 32 5Z")
        + dark(block(-28, 44, 11, 3) + block(-10, 44, 11, 3) + block(-2, 0, 76, 5))
        + moved(_RUBBLE, 34, -5)
        + GROUND,
    ],
    "shop": [
        solid("M-28 0L-28 48 0 68 28 48 28 0Z")
        + dark("M-34 44L0 74 34 44 29 43 0 65 -29 43Z" + disc(0, 52, 3) + block(15, 0, 10, 19))
        + shaded(block(-10, 7, 22, 13))
        + awning(0, 28, 68)
        + GROUND
    ],
    "stones": [
        stone(-33, 16, 0.8)
        + stone(33, 17, 0.75)
        + stone(-12, 10, 1.2)
        + stone(12, 10, 1.2)
        + solid("M-25 47L-23 59 22 61 26 49Z")
        + stone(-39, -2, 0.85)
        + stone(39, -2, 0.9)
        + fine("M-28 -3Q0 -12 28 -3M-22 9L22 9")
    ],
    "temple": [
        _STEPS
        + dark(block(0, 10, 54, 32))
        + sum((column(x, 10, 32) for x in (-27, -9, 9, 27)), ())
        + solid("M-37 42L-37 48 0 68 37 48 37 42Z")
        + fine("M-37 48L37 48")
        + dark(disc(0, 56, 3))
        + GROUND,
        solid(block(10, 0, 56, 24))
        + dark("M-14 24L-14 42 32 42 42 24Z" + "".join(arch(x, 7, 4, 11) for x in (2, 15, 28)))
        + spire(-22, 0, 21, 88)
        + dark(arch(-22, 0, 9, 16) + disc(-22, 29, 3))
        + GROUND,
    ],
    "tower": [
        MOUND + tower(0, 8, 24, 62) + flag(0, 70) + dark(arch(-1, 8, 8, 13)),
        MOUND + spire(16, 36, 9, 36) + spire(-1, 8, 21, 82) + dark(arch(-1, 8, 8, 13)),
    ],
    "town": [
        spire(2, 18, 14, 66)
        + house(-23, 24)
        + cottage(27, 22)
        + cottage(-30, 2, 0.95)
        + house(30, 0, 0.95)
        + house(0, -4, 1.05),
        tower(-12, 20, 16, 48)
        + flag(-12, 68)
        + house(18, 30)
        + cottage(-30, 12, 0.95)
        + cottage(30, 6, 0.95)
        + house(-6, -3, 1.15),
    ],
    "tree": [
        solid("M-20 0Q-6 8 -7 36L7 36Q6 8 22 0Z")
        + dark("M2 36L7 36Q6 8 22 0L10 0Q1 10 2 36Z")
        + solid(
            "M-28 36Q-48 36 -40 54 -44 72 -25 72 -18 92 0 82 20 92 26 72 46 70 40 53 48 34 27 35 16 24 2 33 -16 24 -28 36Z"
        )
        + dark("M40 53Q48 34 27 35 16 24 2 33 -6 29 -14 30 -6 34 2 40 16 34 24 43 36 40 40 53Z")
        + fine("M-28 54Q-22 46 -14 52M-8 68Q0 60 7 67M12 55Q20 49 25 58")
        + GROUND
    ],
    "village": [
        house(2, 24) + cottage(-25, 3, 1.05) + house(24, -2, 1.1),
        cottage(-14, 25) + moved(_SMOKE, -19, 58, 0.8) + house(28, 13, 0.95) + house(-14, -3, 1.15),
    ],
    "wreck": [
        bold("M-4 16L14 72M-8 60L30 48M-26 20L-21 42 -17 39")
        + solid("M-6 59L28 48Q28 38 20 30L17 38 10 31 6 41 -4 38Q0 48 -6 59Z")
        + dark("M-46 36L-32 32 -30 25 12 12 7 8 14 5 10 0 -30 0Q-44 14 -46 36Z")
        + bold("M20 0Q27 8 24 19M29 0Q36 6 34 15M38 0Q43 4 43 9")
        + WATER
    ],
}
