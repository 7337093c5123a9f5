"""The replay page's own words, in English and in Finnish."""

from typing import Final

from jalkapallo.cards.text import Text

PHRASES: Final = {
    "title": Text("Match replay", "Ottelun uusinta"),
    "home": Text("Home", "Koti"),
    "away": Text("Away", "Vieras"),
    "draw": Text("Draw", "Tasapeli"),
    "attacking": Text("Attack", "Hyökkäys"),
    "defending": Text("Defence", "Puolustus"),
    "clock": Text("Attack {number} · turn {turn}", "{number}. hyökkäysvaihe · {turn}. vuoro"),
    "clock start": Text("Attack {number}", "{number}. hyökkäysvaihe"),
    "move": Text("Move {move} of {moves}", "Siirto {move}/{moves}"),
    "hand": Text("Hand", "Käsi"),
    "piles": Text("deck {deck} · discard {discard}", "pakka {deck} · poistopino {discard}"),
    "hidden": Text("A card face down", "Kortti kuvapuoli alaspäin"),
    "yellow": Text("Yellow card", "Keltainen kortti"),
    "red": Text("Red card", "Punainen kortti"),
    "waiting": Text("Waiting cards", "Odottavat kortit"),
    "goal card": Text("GOAL", "MAALI"),
    "goal": Text("Goal!", "Maali!"),
    "saved": Text("Saved!", "Torjunta!"),
    "no goal": Text("No goal", "Ei maalia"),
    "full time": Text("Full time", "Loppuvihellys"),
    "unfinished": Text("The log ends here.", "Loki päättyy tähän."),
    "commentary": Text("Commentary", "Selostus"),
    "point": Text("Point at a card to read it.", "Osoita korttia, niin näet sen tekstin."),
    "close": Text("Close", "Sulje"),
    "play": Text("Play (space)", "Toista (välilyönti)"),
    "pause": Text("Pause (space)", "Pysäytä (välilyönti)"),
    "back": Text("Step back (←)", "Askel taakse (←)"),
    "forward": Text("Step forward (→)", "Askel eteen (→)"),
    "last attack": Text("Previous attack (Page Up)", "Edellinen hyökkäysvaihe (Page Up)"),
    "next attack": Text("Next attack (Page Down)", "Seuraava hyökkäysvaihe (Page Down)"),
    "next goal": Text("Next goal (G)", "Seuraava maali (G)"),
    "speed": Text("Speed (S)", "Nopeus (S)"),
    "scrub": Text("Place in the match", "Kohta ottelussa"),
    "chances": Text("Chance of winning", "Voittomahdollisuus"),
    "turning points": Text("Turning points", "Käännekohdat"),
    "method": Text(
        "Chances: {matches} matches from each position, played by {bot}, seed {seed}.",
        "Mahdollisuudet: {matches} ottelua joka tilanteesta, botti {bot}, siemenluku {seed}.",
    ),
    "seed": Text("seed {seed}", "siemenluku {seed}"),
    "as home": Text("as Home saw it", "kotijoukkueen silmin"),
    "as away": Text("as Away saw it", "vierasjoukkueen silmin"),
    "thinned": Text(
        "The match is very long, so only some of its steps are here.",
        "Ottelu on hyvin pitkä, joten mukana on vain osa sen vaiheista.",
    ),
    "inexact": Text(
        "Points leave out the bonuses that hold while a card is in a formation.",
        "Pisteistä puuttuvat lisät, jotka ovat voimassa kortin ollessa kuviossa.",
    ),
    "no script": Text(
        "The pitch needs JavaScript. The commentary is all here.",
        "Kenttä tarvitsee JavaScriptin. Selostus on tässä kokonaan.",
    ),
}
