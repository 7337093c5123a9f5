"""The words of a question and of its answers."""

# Not compiled: it is only words.

from typing import Final

from jalkapallo.phrases import Phrase

TEAM_NAMES: Final = {"home": Phrase("Home", "Koti"), "away": Phrase("Away", "Vieras")}


def named_teams(given: tuple[str, str] | None) -> dict[str, Phrase]:
    """The teams' own names, if any, to put in a table of phrases in the place of those."""
    texts = [name.replace("{", "{{").replace("}", "}}") for name in given or ()]
    return {team: Phrase(text, text) for team, text in zip(TEAM_NAMES, texts, strict=False)}


def team_names(given: tuple[str, str] | None, lang: str) -> tuple[str, str]:
    return given or (TEAM_NAMES["home"](lang), TEAM_NAMES["away"](lang))


PHRASES: Final = {
    # Moves
    "play": Phrase("Play {name}", "Pelaa kortti {name}"),
    "use": Phrase("Use {name}", "Käytä kortin {name} kykyä"),
    "discard": Phrase("Discard {name}", "Poista kädestäsi kortti {name}"),
    "choose": Phrase("Choose {name}", "Valitse kortti {name}"),
    "choose fielded": Phrase(
        "Choose {name} ({team}, place {place})", "Valitse kortti {name} ({team}, paikka {place})"
    ),
    "choose sidelined": Phrase(
        "Choose {name} ({team}, sideline {place})",
        "Valitse kortti {name} ({team}, sivurajan paikka {place})",
    ),
    "declare": Phrase("Declare a goal attempt", "Julista maalintekoyritys"),
    "end turn": Phrase("Pass: end your turn", "Passaa: lopeta vuorosi"),
    "lose ball": Phrase("Pass: lose the ball", "Passaa: menetät pallon"),
    "decline": Phrase("Pass: play no referee card", "Passaa: älä pelaa erotuomarikorttia"),
    "enough": Phrase("Pass: pick no more", "Passaa: älä valitse enempää"),
    "yes": Phrase("Yes", "Kyllä"),
    "no": Phrase("No", "Ei"),
    # Questions
    "ask turn": Phrase("Your turn.", "Sinun vuorosi."),
    "ask extra": Phrase("You may play an extra player.", "Voit pelata ylimääräisen pelaajan."),
    "ask equaliser": Phrase(
        "Your equalising turn: then points are counted.",
        "Tasoittava vuorosi: sen jälkeen lasketaan pisteet.",
    ),
    "ask moment": Phrase("{what} A referee card?", "{what} Pelaatko erotuomarikortin?"),
    "ask discard": Phrase(
        ("{name}: discard a card.", "{name}: discard {count} cards, one at a time."),
        (
            "{name}: poista kortti kädestäsi.",
            "{name}: poista kädestäsi {count} korttia, yksi kerrallaan.",
        ),
    ),
    "ask discard or pass": Phrase(
        ("{name}: discard a card, or pass.", "{name}: discard up to {count} cards, one at a time."),
        (
            "{name}: poista kortti kädestäsi tai passaa.",
            "{name}: poista kädestäsi enintään {count} korttia, yksi kerrallaan.",
        ),
    ),
    "ask choose": Phrase(
        ("{name}: choose a card.", "{name}: choose {count} cards, one at a time."),
        ("{name}: valitse kortti.", "{name}: valitse {count} korttia, yksi kerrallaan."),
    ),
    "ask choose or pass": Phrase(
        ("{name}: choose a card, or pass.", "{name}: choose up to {count} cards, one at a time."),
        (
            "{name}: valitse kortti tai passaa.",
            "{name}: valitse enintään {count} korttia, yksi kerrallaan.",
        ),
    ),
    "ask option": Phrase("{name}: which will it be?", "{name}: minkä valitset?"),
    "ask may": Phrase("{name} says: “{offer}” Yes or no?", "{name}: ”{offer}” Kyllä vai ei?"),
    "ask either": Phrase("{name}: which will it be?", "{name}: kumman valitset?"),
    "starts attack": Phrase("{team} start an attack.", "{team} aloittaa hyökkäysvaiheen."),
    "starts turn": Phrase("{team} start a turn.", "{team} aloittaa vuoronsa."),
    "declares": Phrase("{team} go for goal.", "{team} julistaa maalintekoyrityksen."),
    "plays": Phrase("{team} play {name}.", "{team} pelaa kortin {name}."),
    "shoots": Phrase("{team} are about to shoot.", "{team} on laukomassa."),
    "scores": Phrase("{team} are about to score.", "{team} on tekemässä maalin."),
    "ends turn": Phrase("{team} end their turn.", "{team} lopettaa vuoronsa."),
    "saved": Phrase("{team} have their shot saved.", "{team} laukoi, ja laukaus torjuttiin."),
    "ends attack": Phrase("{team} are at the end of their attack.", "{team} on hyökännyt."),
    "ends half": Phrase(
        "{team} have had the half's last attack.", "{team} hyökkäsi puoliajan viimeisenä."
    ),
    "removes": Phrase("{team} are removing {name}.", "{team} on poistamassa kortin {name}."),
    "cancelled": Phrase("{team} have had {name} cancelled.", "{team}: kortti {name} estettiin."),
    "gets yellow": Phrase("{team} are getting a yellow card.", "{team} on saamassa keltaisen."),
    "gets red": Phrase("{team} are getting a red card.", "{team} on saamassa punaisen."),
}
