from jalkapallo.script.findings import Unreadable
def explain(words, index, source):
    return Unreadable("bad-wording", "Cannot read this.", words[min(index, len(words)-1)].span)
