"""Steps in place of a moment. Their words are in `read/instead.py` and `write/blocks.py`."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree


@attrs.frozen
class Instead(tree.Step):
    """The first step cancels the moment, and the others run only if it could."""

    does = "cancel"
    block_names = ("steps",)

    steps: tree.Block
