"""How large a scenario may be. Each limit is far above real use, and keeps a bad file from eating the machine."""

FORMAT = 1  # the newest version of the file format

LONGEST_FILE = 250_000  # characters
DEEPEST = 16  # tables and lists within each other
MOST_CARDS = 200  # of a file's own
MOST_UNITS = 50  # set up in space
MOST_FIGURES = 500  # in one warband
LONGEST_SIDE = 100  # of a map
MOST_POINTS = 2000
MOST_TURNS = 1000
LARGEST_MODEL = 100 * 2**20  # bytes in a glTF file
MOST_TRIANGLES = 500_000
MOST_PROBLEMS = 100  # that are reported at once
