"""What the terminal says to a person at the table, in English and in Finnish."""

from typing import Final

from jalkapallo.cards.text import Text

PHRASES: Final = {
    "home": Text("Home", "Koti"),
    "away": Text("Away", "Vieras"),
    "you": Text("you", "sinä"),
    "clock": Text(
        "attack {number} of {attacks}, turn {turn}",
        "hyökkäysvaihe {number}/{attacks}, vuoro {turn}",
    ),
    "extra clock": Text("extra time, turn {turn}", "jatkoaika, vuoro {turn}"),
    "attacking": Text("ATTACK {points}", "HYÖKKÄYS {points}"),
    "defending": Text("DEFENCE {points}", "PUOLUSTUS {points}"),
    "goal card": Text(" GOAL ", " MAALI "),
    "yellow": Text("yellow", "keltainen"),
    "reds": Text("red ×{count}", "punainen ×{count}"),
    "sizes": Text("hand {hand}, deck {deck}", "käsi {hand}, pakka {deck}"),
    "known": Text("seen in hand: {names}", "kädessä nähty: {names}"),
    "no formation": Text("no formation yet", "ei vielä kuviota"),
    "event": Text("event", "tapahtuma"),
    "referee": Text("referee", "erotuomari"),
    "player": Text("shirt {shirt}", "paita {shirt}"),
    "points": Text("att/def", "hyökk./puol."),
    "waiting": Text("Being played", "Pelattavana"),
    "hand": Text("Your hand", "Kätesi"),
    "offered": Text("To choose from", "Valittavana"),
    "formation": Text("{team}: formation", "{team}: kuvio"),
    "discard": Text("Discard pile", "Poistopino"),
    "own discard": Text("{team}: discard pile", "{team}: poistopino"),
    # Moves
    "declare": Text("Declare a goal attempt", "Julista maalintekoyritys"),
    "end turn": Text("Pass: end your turn", "Passaa: lopeta vuorosi"),
    "lose ball": Text("Pass: lose the ball", "Passaa: menetät pallon"),
    "decline": Text("Pass: play no referee card", "Passaa: älä pelaa erotuomarikorttia"),
    "yes": Text("Yes", "Kyllä"),
    "no": Text("No", "Ei"),
    # Questions
    "ask turn": Text("Your turn.", "Sinun vuorosi."),
    "ask equaliser": Text(
        "Your equalising turn: then points are counted.",
        "Tasoittava vuorosi: sen jälkeen lasketaan pisteet.",
    ),
    "ask moment": Text("{what} A referee card?", "{what} Pelaatko erotuomarikortin?"),
    "ask discard": Text("{name}: discard a card.", "{name}: poista kortti kädestäsi."),
    "ask choose": Text("{name}: choose a card.", "{name}: valitse kortti."),
    "ask may": Text("{name} says: “{offer}” Yes or no?", "{name}: ”{offer}” Kyllä vai ei?"),
    "ask answer": Text("{name}: which will it be?", "{name}: kumman valitset?"),
    "starts attack": Text("{team} start an attack.", "{team} aloittaa hyökkäysvaiheen."),
    "starts turn": Text("{team} start a turn.", "{team} aloittaa vuoronsa."),
    "declares": Text("{team} go for goal.", "{team} julistaa maalintekoyrityksen."),
    "plays": Text("{team} play a card.", "{team} pelaa kortin."),
    "shoots": Text("{team} are about to shoot.", "{team} on laukomassa."),
    "scores": Text("{team} are about to score.", "{team} on tekemässä maalin."),
    "gets yellow": Text("{team} are getting a yellow card.", "{team} on saamassa keltaisen."),
    "gets red": Text("{team} are getting a red card.", "{team} on saamassa punaisen."),
    # Around the match
    "welcome": Text(
        "Seed {seed}. The match is saved after every move, in {file}.\n"
        "Type a move's number, or ? for help.",
        "Siemenluku {seed}. Ottelu tallentuu joka siirron jälkeen tiedostoon {file}.\n"
        "Kirjoita siirron numero. Ohjeet saat merkillä ”?”.",
    ),
    "help": Text(
        "  NUMBER      make that move; Enter makes the only one\n"
        "  card NAME   read any card\n"
        "  table       read both formations (* marks a card with text) and the discards\n"
        "  hint        ask the search bot\n"
        "  undo        take back the last move\n"
        "  save FILE   save there from now on\n"
        "  quit        stop; the match can be resumed",
        "  NUMERO          tee se siirto; Enter tekee ainoan siirron\n"
        "  kortti NIMI     lue mikä tahansa kortti\n"
        "  pöytä           lue kuviot (* on kortti, jossa on tekstiä) ja poistopino\n"
        "  vihje           kysy neuvoa hakubotilta\n"
        "  peru            peru viimeisin siirto\n"
        "  tallenna NIMI   tallenna tästä lähtien siihen tiedostoon\n"
        "  lopeta          keskeytä; ottelua voi jatkaa myöhemmin",
    ),
    "unknown": Text(
        "Type a number from 1 to {count}, or ? for help.",
        "Kirjoita numero väliltä 1–{count}. Ohjeet saat merkillä ”?”.",
    ),
    "illegal": Text("{error}", "Sääntö {rule} ei salli sitä siirtoa nyt."),
    "hint": Text("Hint: {number}, {move}.", "Vihje: {number}, {move}."),
    "undone": Text("The move is taken back.", "Siirto on peruttu."),
    "no undo": Text("There is no move to take back.", "Peruttavaa siirtoa ei ole."),
    "hand over": Text(
        "{team}: take the keyboard, and press Enter. ",
        "{team}: ota näppäimistö ja paina Enter. ",
    ),
    "saved": Text("Saved in {file}.", "Tallennettu tiedostoon {file}."),
    "resume": Text("To go on: {command}", "Jatka näin: {command}"),
    "watch": Text("To watch it: {command}", "Katso uusinta: {command}"),
}


class Phrases:
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, **parts: object) -> str:
        return PHRASES[key].get(self.lang).format(**parts)
