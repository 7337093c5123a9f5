"""Categories of phrases have one namespace, so two files may share a name only on purpose."""

import re
from collections import defaultdict
from pathlib import Path

from jalkapallo import script

DECLARATION = re.compile(r'\b(?:reads|means|same|describes)\(\s*"(\w+)"')

# The categories that any file may add to, by what their phrases give.
OPEN = {
    "sentences": "sentence trigger guard",
    "teams": "which_team",
    "steps": "series branch part run clause simple act event on_result bare_result",
    "reminders": "aside remark reminder",
    "conditions": "fact nor predicate being having adverbial",
    "moments": "moment deed time_of headed",
    "cards": "cards a_card one_card every_card before after test own_test",
    "numbers": "number term measure amount counted for_each so_many",
}


def test_a_category_is_open_or_belongs_to_one_file():
    """If this fails, give your category another name, unless you mean to add to the other."""
    room, files = Path(script.__file__).parent, defaultdict(set)
    for path in room.rglob("*.py"):
        for category in DECLARATION.findall(path.read_text(encoding="utf-8")):
            files[category].add(path.relative_to(room).as_posix())
    is_open = set(" ".join(OPEN.values()).split())
    assert is_open <= files.keys()
    assert {name: its for name, its in files.items() if len(its) > 1 and name not in is_open} == {}
