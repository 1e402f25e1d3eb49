"""Signs use this alphabet of single strokes, which has the low waist of the deco years."""

from matinee.models.geometry.vectors import Array, vector

WIDTH = 4
HEIGHT = 8

# Each pair of digits is a point, across and up; a space lifts the pen.
STROKES = {
    "A": "000618384640 0343",
    "B": "00082837352443413000 0424",
    "C": "4738180701103041",
    "D": "00082846422000",
    "E": "48080040 0333",
    "F": "480800 0333",
    "G": "47381807011030414323",
    "H": "0008 4048 0343",
    "I": "2028 1030 1838",
    "J": "484130100102",
    "K": "0008 4803 1440",
    "L": "080040",
    "M": "0008234840",
    "N": "00084048",
    "O": "100107183847413010",
    "P": "00083847443303",
    "Q": "100107183847413010 2240",
    "R": "00083847443303 2340",
    "S": "473818070514344341301001",
    "T": "0848 2820",
    "U": "080110304148",
    "V": "082048",
    "W": "0810253048",
    "X": "0048 0840",
    "Y": "082348 2320",
    "Z": "08480040",
}


def strokes(letter: str) -> list[Array]:
    """Give a letter's lines, as points within a unit square."""
    lines = STROKES.get(letter, "").split()
    return [vector([int(digit) for digit in line]).reshape(-1, 2) / (WIDTH, HEIGHT) for line in lines]
