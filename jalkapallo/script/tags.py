"""Tags, which scripts and cards must spell alike."""

import unicodedata


def tag_key(tag: str) -> str:
    """The one spelling of a tag: letter case makes no difference, but accents do."""
    return unicodedata.normalize("NFC", tag.strip().lower())
