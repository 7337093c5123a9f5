"""How large a file from a stranger may be. Each limit stands well above real use."""

from typing import Final

FILE_BYTES: Final = 32 * 2**20
UNPACKED_BYTES: Final = 128 * 2**20
NESTING: Final = 32
ALIASED_NODES: Final = 1_000_000
ROWS: Final = 100_000
COLUMNS: Final = 1_000
DIGITS: Final = 20
SCRIPT_LENGTH: Final = 2_000
SCRIPT_DEPTH: Final = 8
QUERY_LENGTH: Final = 1_000
DECK_CARDS: Final = 5_000
DECK_LIST_BYTES: Final = 2**20
DECK_LINES: Final = 20_000
DECK_LINE_LENGTH: Final = 1_000
DECK_CODE_LENGTH: Final = 20_000
VALUES: Final = 2_500_000
CONTAINERS: Final = 500_000  # lists and mappings
PROBLEMS: Final = 10_000
MATCH_TURNS: Final = 5_000
PRINTED_CARDS: Final = 5_000
ART_PIXELS: Final = 50_000_000

# Bots.
SEARCH_ITERATIONS = 1_000_000  # a decision
CELLS: Final = 5_000_000
LOG_LINES: Final = 1_000_000
SCENARIOS: Final = 10_000
MATCHES: Final = 1_000_000_000
JOBS: Final = 4_096
MEASURED_CARDS: Final = 1_000
PDF_FACES: Final = 2_500
PDF_PICTURES: Final = 250
LOG_KNOWN_CARDS: Final = 50_000_000  # the known cards of a hand, summed over the events on it
SHEETS: Final = 100
