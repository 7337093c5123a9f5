"""The replay page's own words, in English and in Finnish."""

from typing import Final

from jalkapallo.phrases import Phrase

PHRASES: Final = {
    "title": Phrase("Match replay", "Ottelun uusinta"),
    "home": Phrase("Home", "Koti"),
    "away": Phrase("Away", "Vieras"),
    "draw": Phrase("Draw", "Tasapeli"),
    "attacking": Phrase("Attack", "Hyökkäys"),
    "defending": Phrase("Defence", "Puolustus"),
    "clock": Phrase("Attack {number} · turn {turn}", "{number}. hyökkäysvaihe · {turn}. vuoro"),
    "clock start": Phrase("Attack {number}", "{number}. hyökkäysvaihe"),
    "extra clock": Phrase("Extra attack · turn {turn}", "Lisähyökkäys · {turn}. vuoro"),
    "extra clock start": Phrase("Extra attack", "Lisähyökkäys"),
    "move": Phrase("Move {move} of {moves}", "Siirto {move}/{moves}"),
    "hand": Phrase("Hand", "Käsi"),
    "piles": Phrase("deck {deck} · discard {discard}", "pakka {deck} · poistopino {discard}"),
    "hidden": Phrase("A card face down", "Kortti kuvapuoli alaspäin"),
    "yellow": Phrase("Yellow card", "Keltainen kortti"),
    "red": Phrase("Red card", "Punainen kortti"),
    "sideline": Phrase("Sideline", "Sivuraja"),
    "out": Phrase("Out of the match", "Poistettu ottelusta"),
    "counters": Phrase("Counters", "Merkit"),
    "kept": Phrase("Stays for the next attack", "Jää seuraavaan hyökkäysvaiheeseen"),
    "waiting": Phrase("Waiting cards", "Odottavat kortit"),
    "goal card": Phrase("GOAL", "MAALI"),
    "goal": Phrase("Goal!", "Maali!"),
    "saved": Phrase("Saved!", "Torjunta!"),
    "no goal": Phrase("No goal", "Ei maalia"),
    "full time": Phrase("Full time", "Loppuvihellys"),
    "unfinished": Phrase("The log ends here.", "Loki päättyy tähän."),
    "commentary": Phrase("Commentary", "Selostus"),
    "point": Phrase("Point at a card to read it.", "Osoita korttia, niin näet sen tekstin."),
    "close": Phrase("Close", "Sulje"),
    "play": Phrase("Play (space)", "Toista (välilyönti)"),
    "pause": Phrase("Pause (space)", "Pysäytä (välilyönti)"),
    "back": Phrase("Step back (←)", "Askel taakse (←)"),
    "forward": Phrase("Step forward (→)", "Askel eteen (→)"),
    "last attack": Phrase("Previous attack (Page Up)", "Edellinen hyökkäysvaihe (Page Up)"),
    "next attack": Phrase("Next attack (Page Down)", "Seuraava hyökkäysvaihe (Page Down)"),
    "next goal": Phrase("Next goal (G)", "Seuraava maali (G)"),
    "speed": Phrase("Speed (S)", "Nopeus (S)"),
    "scrub": Phrase("Place in the match", "Kohta ottelussa"),
    "chances": Phrase("Chance of winning", "Voittomahdollisuus"),
    "turning points": Phrase("Turning points", "Käännekohdat"),
    "swing": Phrase("{team} +{swing} % pts", "{team} +{swing} %-yks."),
    "swing unit": Phrase(
        "Percentage points in the chance of winning, with a draw as half a win.",
        "Voittomahdollisuuden prosenttiyksikköinä. Tasapeli on puoli voittoa.",
    ),
    "key": Phrase("How to read the pitch", "Näin luet kenttää"),
    "key match": Phrase(
        "The teams take turns to attack. In each attack both add cards to their formations.",
        "Joukkueet hyökkäävät vuorotellen. Hyökkäysvaiheessa kumpikin lisää kortteja kuvioonsa.",
    ),
    "key star": Phrase(
        "Attack points. The large star is the attacking team's total.",
        "Hyökkäyspisteet. Iso tähti on hyökkäävän joukkueen summa.",
    ),
    "key shield": Phrase(
        "Defence points. A shot scores only if the attack is higher than the defence.",
        "Puolustuspisteet. Laukaus on maali vain, jos hyökkäys on puolustusta suurempi.",
    ),
    "key shirt": Phrase(
        "A player. Shirt 3 can be a formation's third player at the earliest.",
        "Pelaaja. Paita 3 voi tulla kuvioon aikaisintaan kolmantena.",
    ),
    "key stopwatch": Phrase(
        "An event card. It does what it says.", "Tapahtumakortti. Se tekee, mitä siinä lukee."
    ),
    "key whistle": Phrase(
        "A referee card. It can be played on either team's turn.",
        "Erotuomarikortti. Sen voi pelata kumman tahansa vuorolla.",
    ),
    "key goal card": Phrase(
        "The attacker is going for goal. The shot is still to come.",
        "Hyökkääjä yrittää maalia. Laukaus on vielä edessä.",
    ),
    "key change": Phrase(
        "A card is worth this much more, or less, than is printed on it.",
        "Kortin pisteet eroavat näin paljon siihen painetuista.",
    ),
    "key sideline": Phrase(
        "Small cards at the edge are on a team's sideline, and outlast the attack.",
        "Reunan pienet kortit ovat joukkueen sivurajalla ja pysyvät hyökkäysvaiheesta toiseen.",
    ),
    "key waiting": Phrase(
        "Cards on the centre spot wait for an answer. The newest takes effect first.",
        "Keskipisteen kortit odottavat vastausta. Uusin vaikuttaa ensin.",
    ),
    "method": Phrase(
        "Chances: {bot} played on {matches} times from each position, seed {seed}.",
        "Mahdollisuudet: botti {bot} jatkoi joka tilanteesta {matches} kertaa, siemenluku {seed}.",
    ),
    "seed": Phrase("seed {seed}", "siemenluku {seed}"),
    "as home": Phrase("as Home saw it", "kotijoukkueen silmin"),
    "as away": Phrase("as Away saw it", "vierasjoukkueen silmin"),
    "as named": Phrase("as {name} saw it", "joukkueen {name} silmin"),
    "thinned": Phrase(
        "The match is very long, so only some of its steps are here.",
        "Ottelu on hyvin pitkä, joten mukana on vain osa sen vaiheista.",
    ),
    "inexact": Phrase(
        "Points leave out the bonuses that hold while a card is in a formation.",
        "Pisteistä puuttuvat lisät, jotka ovat voimassa kortin ollessa kuviossa.",
    ),
    "no script": Phrase(
        "The pitch needs JavaScript. The commentary is all here.",
        "Kenttä tarvitsee JavaScriptin. Selostus on tässä kokonaan.",
    ),
}
