"""What the terminal says to a person at the table, in English and in Finnish."""

from typing import Final

from jalkapallo.engine.question_phrases import TEAM_NAMES
from jalkapallo.phrases import Phrase

PHRASES: Final = {
    **TEAM_NAMES,
    "you": Phrase("you", "sinä"),
    "clock": Phrase(
        "attack {number} of {attacks}, turn {turn}",
        "hyökkäysvaihe {number}/{attacks}, vuoro {turn}",
    ),
    "extra attack clock": Phrase(
        "extra attack, turn {turn}", "ylimääräinen hyökkäysvaihe, vuoro {turn}"
    ),
    "extra clock": Phrase("extra time, turn {turn}", "jatkoaika, vuoro {turn}"),
    "attacking": Phrase("ATTACK {points}", "HYÖKKÄYS {points}"),
    "defending": Phrase("DEFENCE {points}", "PUOLUSTUS {points}"),
    "goal card": Phrase(" GOAL ", " MAALI "),
    "yellow": Phrase("yellow", "keltainen"),
    "reds": Phrase("red ×{count}", "punainen ×{count}"),
    "sizes": Phrase("hand {hand}, deck {deck}", "käsi {hand}, pakka {deck}"),
    "known": Phrase("seen in hand: {names}", "kädessä nähty: {names}"),
    "to the total": Phrase("{points} to the total", "{points} kuvion pisteisiin"),
    "on the sideline": Phrase("sideline: {names}", "sivurajalla: {names}"),
    "in force": Phrase("in force: {names}", "voimassa: {names}"),
    "counters": Phrase(
        ("{count} counter", "{count} counters"), ("{count} merkki", "{count} merkkiä")
    ),
    "sideline": Phrase("{team}: sideline", "{team}: sivuraja"),
    "lasting": Phrase("{team}: in force", "{team}: voimassa"),
    "no formation": Phrase("no formation yet", "ei vielä kuviota"),
    "event": Phrase("event", "tapahtuma"),
    "referee": Phrase("referee", "erotuomari"),
    "player": Phrase("shirt {shirt}", "paita {shirt}"),
    "points": Phrase("att/def", "hyökk./puol."),
    "waiting": Phrase("Being played", "Pelattavana"),
    "hand": Phrase("Your hand", "Kätesi"),
    "offered": Phrase("To choose from", "Valittavana"),
    "formation": Phrase("{team}: formation", "{team}: kuvio"),
    "discard": Phrase("Discard pile", "Poistopino"),
    "out": Phrase("Out of the match", "Poistettu ottelusta"),
    "own discard": Phrase("{team}: discard pile", "{team}: poistopino"),
    # Around the match
    "welcome": Phrase(
        "Seed {seed}. The match is saved after every move, in {file}.\n"
        "Type a move's number, or ? for help.",
        "Siemenluku {seed}. Ottelu tallentuu joka siirron jälkeen tiedostoon {file}.\n"
        "Kirjoita siirron numero. Ohjeet saat merkillä ”?”.",
    ),
    "help": Phrase(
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
    "unknown": Phrase(
        "Type a number from 1 to {count}, or ? for help.",
        "Kirjoita numero väliltä 1–{count}. Ohjeet saat merkillä ”?”.",
    ),
    "illegal": Phrase("{refusal}", "Sääntö {refusal.rule} ei salli sitä siirtoa nyt."),
    "hint": Phrase("Hint: {number}, {move}.", "Vihje: {number}, {move}."),
    "undone": Phrase("The move is taken back.", "Siirto on peruttu."),
    "no undo": Phrase("There is no move to take back.", "Peruttavaa siirtoa ei ole."),
    "hand over": Phrase(
        "{team}: take the keyboard, and press Enter. ",
        "{team}: ota näppäimistö ja paina Enter. ",
    ),
    "saved": Phrase("Saved in {file}.", "Tallennettu tiedostoon {file}."),
    "resume": Phrase("To go on: {command}", "Jatka näin: {command}"),
    "watch": Phrase("To watch it: {command}", "Katso uusinta: {command}"),
}
