"""How large a file from a stranger, or a job, may be. Each limit stands well above real use."""

from typing import Final

# Any file
FILE_BYTES: Final = 32 * 2**20
UNPACKED_BYTES: Final = 128 * 2**20
OUTPUT_BYTES: Final = 512 * 2**20  # a larger file is not read to see who wrote it
NESTING: Final = 32
VALUES: Final = 2_500_000
CONTAINERS: Final = 500_000  # lists and mappings
ALIASED_NODES: Final = 1_000_000
DIGITS: Final = 20
PROBLEMS: Final = 10_000

# Spreadsheets
ROWS: Final = 100_000
COLUMNS: Final = 1_000
CELLS: Final = 5_000_000
SHEETS: Final = 100

# Scripts and queries
SCRIPT_LENGTH: Final = 20_000  # room for the printed text of the longest short one
SHORT_SCRIPT_LENGTH: Final = 2_000
SCRIPT_DEPTH: Final = 8
QUERY_LENGTH: Final = 1_000

# Decks
DECK_CARDS: Final = 5_000
MADE_CARDS: Final = 50  # that scripts have made, and that exist at once
DECK_LIST_BYTES: Final = 2**20
DECK_LINES: Final = 20_000
DECK_LINE_LENGTH: Final = 1_000
DECK_CODE_LENGTH: Final = 20_000

# Matches and their logs
MATCH_TURNS: Final = 5_000
TEAM_NAME: Final = 60
LOG_LINES: Final = 1_000_000
LOG_KNOWN_CARDS: Final = 50_000_000  # the known cards of a hand, summed over the events on it

# The lab
MATCHES: Final = 1_000_000_000
JOBS: Final = 4_096
ENTRANTS: Final = 32  # of a tournament
MEASURED_CARDS: Final = 1_000
SEARCH_ITERATIONS: Final = 1_000_000  # a decision

# Printing
PRINTED_CARDS: Final = 5_000
PDF_FACES: Final = 2_500
PDF_PICTURES: Final = 250
ART_PIXELS: Final = 70_000_000  # room for a photograph of 64 megapixels
