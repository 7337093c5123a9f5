"""What the studio will not do, in words for the page."""

from jalkapallo.studio.phrases import PHRASES


class Refusal(Exception):
    def __init__(self, phrase: str, **slots: object) -> None:
        super().__init__(phrase)
        self._phrase, self._slots = PHRASES[phrase], slots

    def words(self, lang: str) -> str:
        return self._phrase(lang, **self._slots)
