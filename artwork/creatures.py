"""Friendly creatures, each facing out of the 120-unit medallion with its own silhouette."""

from collections.abc import Callable

from artwork.faces import blush, eyes, face, grin
from artwork.looks import COATS, CreatureLook
from artwork.svg import (
    GOLD,
    GREEN,
    INK,
    PINK,
    WHITE,
    Tones,
    group,
    line,
    mix,
    oval,
    patch,
    shape,
    sparkle,
)

_GAUZE = "#f7fcff"
_BEAK = "#f7a541"


def draw_creature(look: CreatureLook) -> str:
    coat = Tones(COATS[look.coat])
    return group(_DRAWINGS[look.shape](coat), stroke=coat.line)


def _pair(*left: str) -> str:
    """The left side of something, and its mirror image."""
    return "".join(left) + group(*left, transform="matrix(-1 0 0 1 120 0)")


def _blob(coat: Tones) -> str:
    return (
        shape(
            "M60 29C88 28 92 54 95 78 96 86 103 87 101 95 99 102 89 99 83 101"
            " 73 106 68 102 60 103 48 106 44 102 37 101 29 100 21 102 19 95 17 87 24 86 25 78"
            " 28 54 32 30 60 29z",
            coat.base,
        )
        + patch(oval(60, 90, 22, 8) + oval(84, 82, 3) + oval(34, 87, 2.2), coat.light)
        + line("M37 52Q40 42 48 38", stroke=coat.light, stroke_width=4)
        + shape(oval(70, 20, 4.5) + oval(59, 15, 2.6), coat.base)
        + face(62)
        + grin(60, 69, 6)
    )


def _dragon(coat: Tones) -> str:
    return (
        shape("M76 98Q100 102 101 82 93 91 78 84z", coat.base)
        + shape("M101 85Q91 81 103 73 110 84 101 85z", GOLD)
        + _pair(
            shape(
                "M44 72Q34 52 18 50 9 60 10 74 17 69 21 78 28 73 32 82 37 78 42 82z",
                "#f9b48f",
            ),
            line("M18 50Q18 66 21 78M18 50Q28 64 32 82", stroke_width=1),
            shape("M40 32Q35 24 37 17 39 14 41 17 44 23 50 25z", GOLD),
        )
        + shape("M53 25Q56 17 60 14 64 17 67 25z", coat.shade)
        + shape(oval(60, 82, 22, 21), coat.base)
        + patch(oval(60, 86, 12.5, 15), coat.light)
        + line("M51 82q9 3 18 0M51 90q9 3 18 0", stroke=coat.shade)
        + _pair(
            shape(oval(44, 100, 9, 5.5), coat.base),
            shape("M42 76Q52 78 49 84 45 87 40 83", coat.base),
        )
        + shape(
            "M60 23C76 23 86 33 86 46 92 64 76 72 60 72S28 64 34 46C34 33 44 23 60 23z", coat.base
        )
        + patch(oval(60, 60, 16, 10), coat.light)
        + patch(oval(55, 55, 1.3) + oval(65, 55, 1.3), coat.line)
        + face(45, 13.5)
        + grin(60, 60, 5.5)
    )


def _wolf(coat: Tones) -> str:
    return (
        shape("M76 99C100 104 110 84 101 66 97 76 82 74 78 88z", coat.base)
        + shape("M101 66Q105 74 104 83L99 80 96 83 92 74Q99 71 101 66z", coat.light)
        + shape("M46 68C36 82 34 96 40 102H80C86 96 84 82 74 68z", coat.base)
        + patch("M48 70Q48 82 54 86L56 83 60 91 64 83 66 86Q72 82 72 70z", coat.light)
        + _pair(
            shape("M46 90V98C41 107 59 107 58 100V92", coat.base),
            shape("M33 42Q28 26 34 14 46 18 53 29z", coat.base),
            patch("M37 36Q34 27 37 20 43 23 47 30z", mix(coat.base, PINK, 0.65)),
        )
        + shape(
            "M60 26Q85 26 88 48L96 56 89 58 92 64Q78 75 60 75T28 64L31 58 24 56 32 48Q35 26 60 26z",
            coat.base,
        )
        + patch(
            "M34 65Q42 56 51 57 56 55 60 45 64 55 69 57 78 56 86 65 74 74 60 74T34 65z", coat.light
        )
        + face(48)
        + shape("M56.5 65c-1 9 8 9 7 0L60 63z", PINK, stroke_width=1.1)
        + line("M60 59v3q-4 6-9 1M60 62q4 6 9 1", stroke_width=1.4)
        + patch("M55 56q5-3 10 0-1 5-5 5t-5-5z", INK)
    )


def _bird(coat: Tones) -> str:
    return (
        _pair(
            line("M50 95v8m-5 2 5-2 4 2", stroke="#d9822f", stroke_width=3),
            shape("M34 58Q20 58 11 48 7 58 14 64 11 72 20 74 21 83 34 81z", coat.shade),
        )
        + shape("M57 31C44 26 46 16 55 22 54 9 67 10 64 22 75 16 77 27 63 31z", coat.shade)
        + shape(
            "M60 28C80 28 91 48 91 68 91 88 77 97 60 97S29 88 29 68C29 48 40 28 60 28z", coat.base
        )
        + patch(oval(60, 81, 20, 14.5), coat.light)
        + line("M50 78q3 4 6 0m8 0q3 4 6 0M57 86q3 4 6 0", stroke=coat.shade)
        + face(53)
        + shape("M55 61q5 12 10 0z", "#e87a45")
        + shape("M53 60q7-8 14 0l-7 4z", _BEAK)
    )


def _frog(coat: Tones) -> str:
    return (
        _pair(
            shape("M42 82C20 62 12 88 32 99L46 98z", coat.base),
            shape("M38 95Q24 93 25 98 26 104 33 103H44z", coat.shade),
        )
        + shape(oval(60, 80, 25, 21), coat.base)
        + patch(oval(60, 86, 14, 13), coat.light)
        + _pair(shape("M41 82 44 97Q37 104 45 103 49 107 52 103 59 104 53 97L51 85", coat.base))
        + shape(
            "M29 42C24 20 52 16 54 34H66C68 16 96 20 91 42 104 62 88 75 60 75S16 62 29 42z",
            coat.base,
        )
        + patch(oval(41, 36, 8.5) + oval(79, 36, 8.5), WHITE)
        + eyes((42, 36.5, 5.4, 6), (78, 36.5, 5.4, 6))
        + blush((35, 55), (85, 55))
        + patch(oval(56, 47, 1) + oval(64, 47, 1), coat.line)
        + shape("M44 54q16 4 32 0C72 71 48 71 44 54z", "#7a2f52")
        + patch(oval(60, 63, 7, 3), PINK)
    )


def _sprite(coat: Tones) -> str:
    return (
        _pair(
            shape("M50 78C30 72 20 92 32 96 40 98 48 88 50 78z", _GAUZE),
            shape("M52 76C40 54 10 48 12 66 14 80 36 82 52 76z", _GAUZE),
            line("M44 74Q32 70 22 64", stroke=coat.shade, stroke_width=1.1),
            shape("M53 92v8q-9 4 0 5 5 0 5-5v-8z", coat.light),
            shape("M52 73 40 82Q39 88 45 86L54 80z", coat.light),
            shape("M40 46 26 43Q29 56 41 58z", coat.light),
        )
        + shape("M52 69Q45 82 42 95 50 97 53 92 60 103 67 92 70 97 78 95 75 82 68 69z", coat.base)
        + shape(oval(60, 52, 23, 20), coat.light)
        + shape("M60 21Q58 11 68 10 73 17 60 21z", GREEN)
        + shape(
            "M60 20C42 20 38 34 29 39Q41 46 49 37 54 44 60 44T71 37Q79 46 91 39C82 34 78 20 60 20z",
            coat.base,
        )
        + line("M49 37Q50 28 56 24M71 37Q70 28 64 24", stroke_width=1.1)
        + eyes((50, 54, 4.2, 5.2), (70, 54, 4.2, 5.2))
        + blush((44, 61), (76, 61))
        + grin(60, 62, 3.8)
        + patch(sparkle(26, 27, 5), GOLD)
    )


def _golem(coat: Tones) -> str:
    return (
        _pair(shape("M42 88 39 101Q39 104 43 104H54Q57 104 57 100V88z", coat.shade))
        + shape("M38 58H82L85 80Q83 94 72 95H48Q37 94 35 80z", coat.base)
        + _pair(
            shape("M20 70 15 83Q15 93 26 93 35 92 35 84L33 70z", coat.base),
            shape("M36 56 25 56Q17 60 18 70L26 75 37 71z", coat.shade),
        )
        + shape(
            "M44 25H75Q85 27 86 36L88 56Q87 67 76 68H44Q33 67 32 56L34 36Q35 27 44 25z", coat.base
        )
        + shape("M35 32Q36 22 48 23 58 19 68 25 68 32 60 31 55 37 49 32 42 39 35 32z", GREEN)
        + line("M52 23V16M80 28l-4 6 4 3M41 84l5 2 1 5", stroke_width=1.3)
        + shape("M52 17Q44 18 43 11 51 10 52 17 54 8 62 11 60 18 52 17z", GREEN, stroke_width=1.2)
        + shape("M60 88C48 80 56 72 60 78 64 72 72 80 60 88z", PINK, stroke_width=1.2)
        + face(47, 12)
        + line("M54 56q6 6 12 0")
    )


def _bug(coat: Tones) -> str:
    return (
        _pair(
            line("M32 70Q22 70 20 62M51 32Q49 20 40 19", stroke_width=2.4),
            shape(oval(20, 61, 3.8) + oval(48, 103, 7, 4), coat.shade),
            shape(oval(38, 19, 4.5), GOLD),
        )
        + shape(oval(60, 80, 24, 23), coat.light)
        + line("M50 88h20M50 95h20", stroke=coat.shade, stroke_width=3)
        + _pair(
            shape("M60 50C30 42 16 76 36 99 52 96 60 82 60 68z", coat.base),
            patch(
                oval(35, 73, 4.5) + oval(48, 80, 4) + oval(38, 88, 3.4),
                mix(coat.base, coat.line, 0.65),
            ),
        )
        + shape(oval(60, 49, 25, 20), coat.light)
        + shape("M37 41C44 25 76 25 83 41Q68 36 60 42 52 36 37 41z", coat.base)
        + eyes((49, 50, 4.6, 5.6), (71, 50, 4.6, 5.6))
        + blush((43, 58), (77, 58))
        + grin(60, 57, 4.4)
    )


_DRAWINGS: dict[str, Callable[[Tones], str]] = {
    "blob": _blob,
    "dragon": _dragon,
    "wolf": _wolf,
    "bird": _bird,
    "frog": _frog,
    "sprite": _sprite,
    "golem": _golem,
    "bug": _bug,
}
