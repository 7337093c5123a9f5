"""Which command wrote a log, so that none replaces another's.

A log has no seal, for a match is the same lines whoever writes it. But its digest shows a change,
and each command writes its own kind of log.
"""

from jalkapallo.replay import lines

# How `play` ends a finished match, which nothing else tells from a match between bots.
BY_PEOPLE = b" \n"
# The matches of a run have seeds of 53 bits. One below this was typed by somebody.
_TYPED_SEED = 2**24


def is_simulated(content: bytes) -> bool:
    """Whether this is a whole match between bots, as `simulate` logs it."""
    texts = _unchanged(content)
    if not texts or content.rstrip(b"\r\n").endswith(b" ") or not _has(texts[-2:], "match_ended"):
        return False
    seed = lines.decode(texts[0]).get("seed")
    return isinstance(seed, int) and (seed >= _TYPED_SEED or _has(texts, "reseeded"))


def is_extract(content: bytes, *, of: bytes | None) -> bool:
    """Whether this is what `replay` writes: one team's, or the beginning `of` a whole one."""
    texts = _unchanged(content)
    if not texts:
        return False
    if "as_team" in lines.decode(texts[0]):
        return True
    return of is not None and of.splitlines()[:-2][: len(texts) - 1] == texts[:-1]


def _unchanged(content: bytes) -> list[bytes]:
    """The lines of a log that is as it was written, or else none."""
    try:
        texts, damage = lines.split(content)
        if damage or len(texts) < 2 or lines.decode(texts[0]).get("type") != "header":
            return []
        return texts if lines.decode(texts[-1]).get("sha256") == lines.digest(texts[:-1]) else []
    except lines.Damage:
        return []


def _has(texts: list[bytes], event: str) -> bool:
    wanted = f'"type":"{event}"'.encode()
    return any(wanted in text for text in texts)
