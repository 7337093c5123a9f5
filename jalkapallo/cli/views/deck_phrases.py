"""What the deck commands say."""

from fractions import Fraction

from jalkapallo.phrases import Phrase

PHRASES = {
    "legal": Phrase("The deck is legal in {variant}.", "Pakka on sallittu muunnelmassa {variant}."),
    "by": Phrase("by {author}", "tekijä {author}"),
    "player": Phrase("Players", "Pelaajat"),
    "event": Phrase("Events", "Tapahtumat"),
    "referee": Phrase("Referees", "Erotuomarit"),
    "a-event": Phrase("event", "tapahtuma"),
    "a-referee": Phrase("referee", "erotuomari"),
    "cards": Phrase("Cards", "Kortteja"),
    "kinds": Phrase(
        "{player} player, {event} event, {referee} referee",
        "pelaajia {player}, tapahtumia {event}, erotuomareita {referee}",
    ),
    "cost": Phrase("Cost", "Hinta"),
    "of-budget": Phrase("{cost} of {budget}", "{cost}/{budget}"),
    "code": Phrase("Code: {code}", "Koodi: {code}"),
    "shirt": Phrase("shirt", "paita"),
    "attack": Phrase("attack", "hyökkäys"),
    "defence": Phrase("defence", "puolustus"),
    "players": Phrase("players", "pelaajia"),
    "shirt-n": Phrase("Shirt {shirt}", "Paita {shirt}"),
    "could-go": Phrase(
        "What could go, for a cost of {cost}:", "Näillä muutoksilla hinta olisi {cost}:"
    ),
    "hand-of": Phrase("opening hand of {size}", "{size} kortin aloituskäsi"),
    "first-draw": Phrase("first draw", "ensimmäinen käsi"),
    "after-redraw": Phrase("after redraw", "pidetty käsi"),
    "shirt-one": Phrase("holds a shirt 1 player", "kädessä paidan 1 pelaaja"),
    "fields": Phrase("fields {players} in a row", "{players} pelaajaa peräkkäin"),
    "holds": Phrase("holds {query}", "kädessä {query}"),
    "holds-none": Phrase(
        'No card in the deck matches "{query}".{hint}',
        'Mikään pakan kortti ei vastaa hakua "{query}".{hint}',
    ),
    "same": Phrase("The decks hold the same cards.", "Pakoissa on samat kortit."),
    "in-and-out": Phrase("{added} in, {removed} out.", "Sisään {added}, ulos {removed}."),
    "before": Phrase("before", "ennen"),
    "after": Phrase("after", "jälkeen"),
    "change": Phrase("change", "muutos"),
    "hand": Phrase("Hand {number}", "Käsi {number}"),
    "redrawn": Phrase(
        "drawn again: the first had no shirt 1 player (H3)",
        "nostettu uudelleen: ensimmäisessä ei ollut paidan 1 pelaajaa (H3)",
    ),
    "seed": Phrase("Seed {seed}.", "Siemenluku {seed}."),
    "building": Phrase("Building", "Kootaan"),
    "share": Phrase("{value} ({low} to {high})", "{value} ({low} – {high})"),
    "took": Phrase(
        "Took {share} of the points in {matches:,} fresh matches:",
        "Sai {share} pisteistä {matches} uudessa ottelussa:",
    ),
    "against": Phrase("{share} against {name}", "{share} vastustajana {name}"),
    "built": Phrase(
        "Built for {variant} with {bot}, seed {seed}. Cost {cost}.",
        "Muunnelma {variant}, botti {bot}, siemenluku {seed}. Hinta {cost}.",
    ),
}


def percent(share: Fraction | float, lang: str, sign: str = "") -> str:
    text = f"{float(share):{sign}.1%}"
    return text.replace(".", ",").replace("%", " %") if lang == "fi" else text


def chance(odds: Fraction, lang: str) -> str:
    """Rounding never turns a long shot into no chance, or a good one into a certainty."""
    if 0 < odds < 0.0005:
        return f"<{percent(0.001, lang)}"
    return f">{percent(0.999, lang)}" if 0.9995 <= odds < 1 else percent(odds, lang)
