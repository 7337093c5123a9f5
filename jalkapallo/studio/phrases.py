"""The studio's own words, in English and in Finnish. They stand over those of the shared pages."""

from typing import Final

from jalkapallo.phrases import Phrase

_FRAME = {
    "studio": Phrase("Jalkapallo studio", "Jalkapallostudio"),
    "write screen": Phrase("Write", "Kirjoita"),
    "measure screen": Phrase("Measure", "Mittaa"),
    "play screen": Phrase("Play", "Pelaa"),
    "no script": Phrase("The studio needs JavaScript.", "Studio tarvitsee JavaScriptin."),
    "closed": Phrase(
        "The studio has been closed. Start it again, and open the address that it prints. "
        "Unsaved work stays in this browser.",
        "Studio on suljettu. Käynnistä se uudelleen ja avaa sen tulostama osoite. "
        "Tallentamattomat muutokset säilyvät tässä selaimessa.",
    ),
    "broke": Phrase(
        "Something went wrong. The studio's terminal says more.",
        "Jokin meni vikaan. Studion päätteessä lukee enemmän.",
    ),
    "undo": Phrase("Undo", "Kumoa"),
    "cancel": Phrase("Cancel", "Keskeytä"),
    "welcome": Phrase("Your cards start here", "Korttisi alkavat tästä"),
    "welcome hint": Phrase(
        "This folder has no cards yet. Start with a small set and a deck, and make them your own.",
        "Kansiossa ei ole vielä kortteja. Aloita pienestä setistä ja pakasta ja tee niistä omasi.",
    ),
    "start project": Phrase("Start a project here", "Aloita projekti tähän"),
}
_REFUSALS = {
    "bad request": Phrase("The request was not understood.", "Pyyntöä ei ymmärretty."),
    "too large": Phrase(
        "That is larger than the limit of {limit} MiB.", "Se ylittää {limit} MiB:n rajan."
    ),
    "no such set": Phrase(
        "{file} cannot be read as a card set. Mend it first; your changes are kept here.",
        "Tiedostoa {file} ei voi lukea korttisettinä. Korjaa se ensin; muutoksesi säilyvät.",
    ),
    "no such run": Phrase("That has not been run.", "Sitä ei ole ajettu."),
    "outside": Phrase(
        "{file} is outside the studio's folder.", "{file} on studion kansion ulkopuolella."
    ),
    "read-only": Phrase("{file} is read-only.", "{file} on kirjoitussuojattu."),
    "not utf-8": Phrase(
        "{file} is not in UTF-8, so the studio leaves it alone. Save it as UTF-8 first.",
        "{file} ei ole UTF-8-muodossa, joten studio ei koske siihen. Tallenna se ensin UTF-8:na.",
    ),
    "is a sheet": Phrase(
        "{file} is a spreadsheet, and only your spreadsheet program saves it. "
        "Change the card here, and you get the cells to paste.",
        "{file} on taulukko, jonka vain taulukko-ohjelmasi tallentaa. "
        "Muuta korttia täällä, niin saat liitettävät solut.",
    ),
    "tangled": Phrase(
        "This cannot be changed in {file} without changing more, as when cards share values "
        "through an anchor. The file is as it was: make the change in a text editor.",
        "Tätä ei voi muuttaa tiedostossa {file} muuttamatta muutakin; kortit saattavat jakaa "
        "arvoja ankkurin kautta. Tiedosto on ennallaan: tee muutos tekstieditorissa.",
    ),
    "clash": Phrase(
        "The file has changed the same field. Choose which to keep.",
        "Sama kenttä on muuttunut tiedostossa. Valitse, kumpi säilyy.",
    ),
    "changed outside": Phrase(
        "The file has just changed. Look at the card, and try again.",
        "Tiedosto muuttui juuri. Katso korttia ja yritä uudelleen.",
    ),
    "nothing to undo": Phrase("There is nothing to undo.", "Kumottavaa ei ole."),
    "cannot undo": Phrase(
        "The lines of “{name}” have been changed outside since, so they are left as they are.",
        "Kortin ”{name}” rivejä on sittemmin muutettu muualla, joten ne jätetään ennalleen.",
    ),
    "not a picture": Phrase(
        "Art is a whole PNG, JPEG, WebP, GIF or SVG picture, of at most 70 megapixels.",
        "Kuvan on oltava ehjä PNG, JPEG, WebP, GIF tai SVG ja enintään 70 megapikseliä.",
    ),
    "no match": Phrase("No match has been started.", "Ottelua ei ole aloitettu."),
    "moved on": Phrase("The match has moved on.", "Ottelu on jo edennyt."),
    "not over": Phrase("The match is not over yet.", "Ottelu on vielä kesken."),
}
_WRITE = {
    "new card": Phrase("New card", "Uusi kortti"),
    "others too": Phrase("Other sets too", "Muut setit"),
    "all cards": Phrase("Back to the cards", "Takaisin kortteihin"),
    "errors": Phrase(("{count} error", "{count} errors"), ("{count} virhe", "{count} virhettä")),
    "warnings": Phrase(
        ("{count} warning", "{count} warnings"), ("{count} varoitus", "{count} varoitusta")
    ),
    "more problems": Phrase("And {count} more.", "Ja {count} muuta."),
    "line": Phrase("line {line}", "rivi {line}"),
    "at fault": Phrase("To mend", "Korjattavat"),
    "unsaved": Phrase("Unsaved", "Tallentamatta"),
    "all saved": Phrase("Saved", "Tallennettu"),
    "save": Phrase("Save", "Tallenna"),
    "saved to": Phrase("Saved in {file}", "Tallennettu tiedostoon {file}"),
    "discard": Phrase("Discard", "Hylkää"),
    "discarded": Phrase("The changes were discarded", "Muutokset hylättiin"),
    "copy card": Phrase("Copy", "Monista"),
    "id taken": Phrase(
        "A card in {set} has the id “{id}”. Give this one another name, or an id under More.",
        "Setissä {set} on jo tunnus ”{id}”. Anna kortille toinen nimi tai oma tunnus.",
    ),
    "delete card": Phrase("Delete", "Poista"),
    "deleted": Phrase("“{name}” was deleted", "”{name}” poistettiin"),
    "undone": Phrase("The change to “{name}” was undone", "Kortin ”{name}” muutos kumottiin"),
    "play with it": Phrase("Play with it", "Pelaa sillä"),
    "drop art": Phrase("Drop in art", "Pudota kuva"),
    "in en": Phrase("English", "englanniksi"),
    "in fi": Phrase("Finnish", "suomeksi"),
    "player kind": Phrase("Player", "Pelaaja"),
    "event kind": Phrase("Event", "Tapahtuma"),
    "referee kind": Phrase("Referee", "Erotuomari"),
    "script": Phrase("What it does", "Mitä kortti tekee"),
    "script hint": Phrase(
        "Write it as the card would say it: Draw two cards.",
        "Kirjoita kuten kortissa lukisi: Nosta kaksi korttia.",
    ),
    "next words": Phrase("Words that may come next", "Seuraavaksi sopivat sanat"),
    "new tag": Phrase("+ New tag", "+ Uusi tunniste"),
    "more fields": Phrase("More", "Lisää kenttiä"),
    "clash on": Phrase(
        "{field}: {file} was changed while you were editing this. Which stays?",
        "{field}: {file} muuttui sillä aikaa, kun muokkasit tätä. Kumpi jää?",
    ),
    "theirs": Phrase("The file", "Tiedostossa"),
    "mine": Phrase("Yours", "Sinun"),
    "take theirs": Phrase("Use the file's", "Käytä tiedoston"),
    "keep mine": Phrase("Keep mine", "Pidä oma"),
    "gone": Phrase(
        "This card is not in {file} any more. Your changes are kept here, and saving adds it.",
        "Korttia ei enää ole tiedostossa {file}. Muutoksesi säilyvät, ja tallennus lisää sen.",
    ),
    "not yours": Phrase(
        "This card's set is not in your folder. Copy the card to make it your own.",
        "Kortin setti ei ole kansiossasi. Monista kortti, niin voit muokata sitä.",
    ),
    "amended": Phrase(
        "An erratum changes this card. These are its fields as they were first printed.",
        "Korttiin on tehty korjaus. Nämä ovat sen kentät alkuperäisessä muodossaan.",
    ),
    "is a reprint": Phrase(
        "This is a reprint of {id}, and has what it leaves empty from there.",
        "Tämä on uusintapainos kortista {id} ja saa tyhjät kenttänsä sieltä.",
    ),
    "paste cells": Phrase(
        "Paste these into {file} and save it there. The studio follows.",
        "Liitä nämä taulukkoon {file} ja tallenna se siellä. Studio seuraa perässä.",
    ),
    "copy": Phrase("Copy", "Kopioi"),
    "copy row": Phrase("Copy the row, to paste at {cell}", "Kopioi rivi, liitä soluun {cell}"),
    "new column": Phrase("New column", "Uusi sarake"),
    "empty cell": Phrase("empty this cell", "tyhjennä solu"),
}
_FIELDS = {
    "kind": Phrase("Kind", "Laji"),
    "name": Phrase("Name", "Nimi"),
    "attack": Phrase("Attack", "Hyökkäys"),
    "defence": Phrase("Defence", "Puolustus"),
    "shirt": Phrase("Shirt", "Paita"),
    "cost": Phrase("Cost", "Hinta"),
    "copies": Phrase("Copies", "Kappaleita"),
    "script": Phrase("What it does", "Mitä kortti tekee"),
    "tags": Phrase("Tags", "Tunnisteet"),
    "flavour": Phrase("Flavour", "Tunnelma"),
    "text": Phrase("Printed instead", "Korvaava teksti"),
    "id": Phrase("Id", "Tunnus"),
    "rarity": Phrase("Rarity", "Harvinaisuus"),
    "number": Phrase("Number", "Numero"),
    "artist": Phrase("Artist", "Kuvittaja"),
    "art": Phrase("Art file", "Kuvatiedosto"),
    "notes": Phrase("Notes", "Muistiinpanot"),
}
_MEASURE = {
    "matches": Phrase(("{count} match", "{count} matches"), ("{count} ottelu", "{count} ottelua")),
    "working": Phrase("Working…", "Hetki…"),
    "played by": Phrase("Bot", "Botti"),
    "effort": Phrase("At most", "Enintään"),
    "usual effort": Phrase("As usual", "Tavallinen"),
    "bot greedy": Phrase("Greedy", "Ahne"),
    "bot random": Phrase("Random", "Satunnainen"),
    "bot search": Phrase("Search (slow)", "Hakeva (hidas)"),
    "value hint": Phrase(
        "How many goals does a team gain by drawing this card in place of an average one? "
        "Bots find out while you write.",
        "Montako maalia joukkue hyötyy, kun se nostaa tämän kortin keskimääräisen tilalla? "
        "Botit selvittävät sen sillä aikaa, kun kirjoitat.",
    ),
    "measure card": Phrase("Measure this card", "Mittaa tämä kortti"),
    "measure set": Phrase("Measure every card", "Mittaa kaikki kortit"),
    "set report": Phrase("What each card is worth", "Korttien arvot"),
    "measure intro": Phrase("Which cards win matches?", "Mitkä kortit voittavat otteluita?"),
    "measure hint": Phrase(
        "Bots play thousands of matches, and each card's value narrows here as they go. "
        "You can go on writing meanwhile.",
        "Botit pelaavat tuhansia otteluita, ja kunkin kortin arvo tarkentuu tässä sitä mukaa. "
        "Voit sillä välin jatkaa kirjoittamista.",
    ),
    "goals": Phrase("goals", "maalia"),
    "average": Phrase("average", "keskiverto"),
    "fair cost": Phrase("Fair cost", "Reilu hinta"),
    "watch": Phrase("Watch it matter", "Katso se ottelussa"),
    "measured before": Phrase(
        "The card has changed since this was measured.", "Kortti on muuttunut mittauksen jälkeen."
    ),
    "cards changed": Phrase(
        "The cards have changed since this was measured.",
        "Kortit ovat muuttuneet mittauksen jälkeen.",
    ),
    "find edits": Phrase("Find edits that make it fair", "Etsi muutokset, joilla se on reilu"),
    "apply": Phrase("Apply", "Käytä"),
    "already fair": Phrase("It is fair as it is.", "Kortti on reilu sellaisenaan."),
    "no edit": Phrase(
        "No edit was confirmed to be fair. Allow more matches, or change what the card does.",
        "Mikään muutos ei varmistunut reiluksi. Salli lisää otteluita tai muuta kortin vaikutusta.",
    ),
}
_PLAY = {
    "play heading": Phrase("Try it on the pitch", "Kokeile kentällä"),
    "play hint": Phrase(
        "You are the home team, and attack first. The card starts in your hand, saved or not.",
        "Olet kotijoukkue ja hyökkäät ensin. Kortti on alussa kädessäsi, tallentamattomanakin.",
    ),
    "in your hand": Phrase("In your hand", "Kädessäsi"),
    "no card in hand": Phrase("Whatever is dealt", "Mitä jaossa tulee"),
    "opponent": Phrase("Opponent", "Vastustaja"),
    "your deck": Phrase("Your deck", "Oma pakka"),
    "their deck": Phrase("Their deck", "Vastustajan pakka"),
    "shared deck": Phrase("One shared deck of all the cards", "Yhteinen pakka kaikista korteista"),
    "kick off": Phrase("Kick off", "Aloita ottelu"),
    "resume": Phrase("Go on with the match, {score}", "Jatka ottelua, {score}"),
    "see match": Phrase("See the last match, {score}", "Katso edellinen ottelu, {score}"),
    "to the studio": Phrase("Studio", "Studioon"),
    "versus": Phrase("You against {bot}", "Sinä vastaan {bot}"),
    "in force": Phrase("In force", "Voimassa"),
    "hint": Phrase("Hint", "Vihje"),
    "thinking": Phrase("Your opponent is playing…", "Vastustaja pelaa…"),
    "you won": Phrase("You won, {score}.", "Voitit {score}."),
    "you lost": Phrase("You lost, {score}.", "Hävisit {score}."),
    "you drew": Phrase("A draw, {score}.", "Tasapeli {score}."),
    "watch replay": Phrase("Watch the replay", "Katso uusinta"),
    "new match": Phrase("New match", "Uusi ottelu"),
}
_DECKS = {
    "league decks": Phrase("Deck lists", "Pakkalistat"),
    "league decks hint": Phrase(
        "Open one to see its odds, change it or try it.",
        "Avaa pakka, niin näet sen todennäköisyydet ja voit muuttaa tai kokeilla sitä.",
    ),
    "your decks": Phrase("On the table", "Työn alla"),
    "your decks hint": Phrase(
        "This browser keeps a deck until you save it in the folder.",
        "Selain säilyttää pakan, kunnes tallennat sen kansioon.",
    ),
    "shipped": Phrase("Comes with jalkapallo", "Tulee jalkapallon mukana"),
    "odds": Phrase("The opening hand can field", "Aloituskädestä saa kentälle"),
    "fielding": Phrase(
        ("{count} player", "{count} players in a row"),
        ("{count} pelaajan", "{count} pelaajaa peräkkäin"),
    ),
    "holding": Phrase("And holds", "Ja siinä on"),
    "matching": Phrase(
        ("The {count} such card", "One of {count} such cards"),
        ("{count} sellainen kortti", "Jokin {count} sellaisesta"),
    ),
    "against": Phrase("Against", "Vastassa"),
    "complete": Phrase("Complete this deck", "Täydennä pakka"),
    "completed": Phrase(
        "Completed. It takes {points} of the points ({low} to {high}).",
        "Täydennetty. Pakka saa {points} pisteistä ({low} … {high}).",
    ),
    "open completed": Phrase("Open the completed deck", "Avaa täydennetty pakka"),
    "try it": Phrase("Try it against that deck", "Kokeile sitä vastaan"),
    "record": Phrase(
        "Wins {wins}, draws {draws}, losses {losses}",
        "Voittoja {wins}, tasapelejä {draws}, tappioita {losses}",
    ),
    "list leaf": Phrase("Cards", "Kortit"),
    "odds leaf": Phrase("Odds", "Aloituskäsi"),
    "trials leaf": Phrase("Try, complete", "Kokeile"),
}
_PRINT = {
    "print": Phrase("Print", "Tulosta"),
    "nothing to print": Phrase(
        "Print takes what is on the screen. Open some cards or a deck first.",
        "Tulosteeseen tulee se, mitä ruudulla on. Avaa ensin kortteja tai pakka.",
    ),
    "on the screen": Phrase(
        ("The card on the screen", "The {count} cards on the screen"),
        ("Ruudulla oleva kortti", "Ruudulla olevat {count} korttia"),
    ),
    "own copies": Phrase("As in the set", "Kuten setissä"),
    "deck's copies": Phrase("As in the deck", "Kuten pakassa"),
    "of each": Phrase("{count} of each", "{count} kutakin"),
    "paper": Phrase("Paper", "Paperi"),
    "backs": Phrase("Backs", "Selkäpuolet"),
    "extras": Phrase("GOAL card, bookings and rules", "MAALI-kortti, varoitukset ja säännöt"),
    "make pdf": Phrase("Make the PDF", "Tee PDF"),
    "open pdf": Phrase(
        ("Open the PDF of {count} card", "Open the PDF of {count} cards"),
        ("Avaa PDF, {count} kortti", "Avaa PDF, {count} korttia"),
    ),
    "actual size": Phrase(
        "Print it at actual size, and the cards are 63 × 88 mm.",
        "Tulosta todellisessa koossa, niin kortit ovat 63 × 88 mm.",
    ),
}

PHRASES: Final = (
    _FRAME
    | _REFUSALS
    | _WRITE
    | {f"{key} field": phrase for key, phrase in _FIELDS.items()}
    | _MEASURE
    | _PLAY
    | _DECKS
    | _PRINT
)
