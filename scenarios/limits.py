"""Each limit on a scenario is far above real use, and keeps a bad file from using up memory or time."""

FORMAT = 1  # This is the newest version of the file format.

LONGEST_FILE = 250_000  # A file may have this many characters.
DEEPEST = 16  # Tables and lists may be nested this deep.
MOST_CARDS = 200  # A file may have this many cards of its own.
MOST_UNITS = 50  # A space scenario may set up this many.
MOST_FIGURES = 500  # One warband may have this many.
MOST_POINTS = 2000
MOST_TURNS = 1000
MOST_GOALS = 20
MOST_EPISODES = 100
MOST_LESSONS = 50
MOST_TRIGGERS = 100  # A file may have this many each of triggers, reinforcements and places.
LARGEST_AREA = 500  # An area may have this many squares or hexes.
WIDEST_MARGIN = 10
LARGEST_MODEL = 100 * 2**20  # A glTF file may have this many bytes.
MOST_TRIANGLES = 500_000
MOST_PROBLEMS = 100  # This many are reported at once.
