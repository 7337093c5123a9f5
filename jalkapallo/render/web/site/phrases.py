"""The words of the site, the gallery and the deck builder, in English and in Finnish."""

from typing import Final

from jalkapallo.phrases import Phrase

_FRAME = {
    "title": Phrase("Jalkapallo cards", "Jalkapallokortit"),
    "description": Phrase(
        "Every card, with its rulings and errata, and a deck builder.",
        "Kaikki kortit tulkintoineen ja korjauksineen sekä pakanrakennin.",
    ),
    "language": Phrase("In English", "Suomeksi"),
    "cards screen": Phrase("Cards", "Kortit"),
    "deck screen": Phrase("Deck builder", "Rakenna pakka"),
    "decks screen": Phrase("Decks", "Pakat"),
    "no script": Phrase("This site needs JavaScript.", "Sivusto tarvitsee JavaScriptin."),
    "close": Phrase("Close", "Sulje"),
}
_GALLERY = {
    "cards": Phrase(("{count} card", "{count} cards"), ("{count} kortti", "{count} korttia")),
    "search": Phrase("Search the cards", "Hae kortteja"),
    "search hint": Phrase("Name, text or tag", "Nimi tai teksti"),
    "filters": Phrase("Filters", "Rajaa"),
    "clear": Phrase("Clear", "Tyhjennä"),
    "more": Phrase("Show more", "Näytä lisää"),
    "nothing": Phrase("No card matches", "Yksikään kortti ei sovi hakuun"),
    "nothing hint": Phrase(
        "Try fewer words, or clear a filter.", "Kokeile lyhyempää hakua tai poista jokin rajaus."
    ),
    "min": Phrase("min", "min"),
    "max": Phrase("max", "max"),
    "min of": Phrase("{what}, at least", "{what} vähintään"),
    "max of": Phrase("{what}, at most", "{what} enintään"),
    "order": Phrase("Order", "Järjestys"),
    "by kind": Phrase("By kind", "Lajeittain"),
    "by name": Phrase("By name", "Aakkosittain"),
    "by cost": Phrase("Cheapest first", "Halvin ensin"),
    "by attack": Phrase("Best attack", "Paras hyökkäys"),
    "by defence": Phrase("Best defence", "Paras puolustus"),
    "by set": Phrase("By set", "Seteittäin"),
}
_CARD = {
    "kind": Phrase("Kind", "Laji"),
    "name": Phrase("Name", "Nimi"),
    "shirt": Phrase("Shirt", "Paita"),
    "attack": Phrase("Attack", "Hyökkäys"),
    "defence": Phrase("Defence", "Puolustus"),
    "cost": Phrase("Cost", "Hinta"),
    "tag": Phrase("Tags", "Tunnisteet"),
    "text": Phrase("Text", "Teksti"),
    "flavour": Phrase("Flavour", "Tunnelmateksti"),
    "copies": Phrase("Copies in a shared deck", "Kappaleita yhteispakassa"),
    "does": Phrase("What it does", "Vaikutus"),
    "set": Phrase("Set", "Setti"),
    "rarity": Phrase("Rarity", "Harvinaisuus"),
    "number": Phrase("Number", "Numero"),
    "artist": Phrase("Artist", "Kuvittaja"),
    "formerly": Phrase("Formerly", "Aiemmin"),
    "printings": Phrase("Also printed", "Muut painokset"),
    "errata": Phrase("Errata", "Korjaukset"),
    "rulings": Phrase("Rulings", "Tulkinnat"),
    "history": Phrase("History", "Historia"),
    "reprint": Phrase("Reprint", "Uusintapainos"),
    "legality": Phrase("Legality", "Laillisuus"),
    "legal": Phrase("Legal", "Sallittu"),
    "limited": Phrase("Limited", "Rajoitettu"),
    "banned": Phrase("Banned", "Kielletty"),
    "outside": Phrase("Not legal", "Ei sallittu"),
    "any number": Phrase(
        "A deck in {variant} may have any number.", "Muunnelma {variant} ei rajoita määrää."
    ),
    "at most": Phrase(
        "At most {count} in a deck in {variant}.",
        "Muunnelmassa {variant} enintään {count} pakkaa kohti.",
    ),
    "is banned": Phrase(
        "It may not be played in {variant}.", "Korttia ei saa pelata muunnelmassa {variant}."
    ),
    "is outside": Phrase(
        "Its set is not part of {variant}.", "Kortin setti ei kuulu muunnelmaan {variant}."
    ),
    "previous": Phrase("Previous card", "Edellinen kortti"),
    "next": Phrase("Next card", "Seuraava kortti"),
    "no card": Phrase("There is no such card here", "Tällaista korttia ei ole"),
}
_BUILDER = {
    "deck": Phrase("Your deck", "Pakkasi"),
    "deck name": Phrase("The deck's name", "Pakan nimi"),
    "unnamed": Phrase("Unnamed deck", "Nimetön pakka"),
    "empty deck": Phrase(
        "Press + under a card to add it. The deck is kept as you go.",
        "Lisää kortti painamalla sen alta +. Pakka tallentuu itsestään.",
    ),
    "add": Phrase("Add {name}", "Lisää {name}"),
    "remove": Phrase("Remove {name}", "Poista {name}"),
    "changed": Phrase(
        "{name}: {copies}. Cards {size}, cost {cost}.",
        "{name}: {copies}. Kortteja {size}, hinta {cost}.",
    ),
    "only deck": Phrase("In the deck", "Pakassa"),
    "skip to deck": Phrase("Skip to the deck", "Siirry pakkaan"),
    "see deck": Phrase("See deck", "Näytä pakka"),
    "add cards": Phrase("Add cards", "Lisää kortteja"),
    "size": Phrase("Cards", "Kortit"),
    "players": Phrase("Players", "Pelaajat"),
    "player heading": Phrase("Players", "Pelaajat"),
    "event heading": Phrase("Event cards", "Tapahtumakortit"),
    "referee heading": Phrase("Referee cards", "Erotuomarikortit"),
    "curve": Phrase("Players by shirt", "Pelaajat paidoittain"),
    "shirt count": Phrase("Shirt {shirt}: {count}", "Paita {shirt}: {count}"),
    "deck is legal": Phrase("Legal in {variant}", "Sallittu muunnelmassa {variant}"),
    "breaches": Phrase(
        ("{count} thing to put right", "{count} things to put right"),
        ("{count} korjattava asia", "{count} korjattavaa asiaa"),
    ),
    "new deck": Phrase("New deck", "Uusi pakka"),
    "sample hand": Phrase("Sample hand", "Koekäsi"),
    "deal again": Phrase("Deal again", "Nosta uusi käsi"),
    "dealt": Phrase("An opening hand from the shuffled deck.", "Aloituskäsi sekoitetusta pakasta."),
    "redrawn": Phrase(
        "The first hand had no shirt 1 player, so this is the redraw.",
        "Ensimmäisessä kädessä ei ollut paidan 1 pelaajaa, joten tämä on uusi käsi.",
    ),
    "share": Phrase("Share", "Jaa muille"),
    "link": Phrase("Link", "Linkki"),
    "code": Phrase("Deck code", "Pakkakoodi"),
    "list": Phrase("Deck list", "Pakkalista"),
    "copy link": Phrase("Copy link", "Kopioi linkki"),
    "copy code": Phrase("Copy code", "Kopioi koodi"),
    "copy list": Phrase("Copy list", "Kopioi lista"),
    "copied": Phrase("Copied", "Kopioitu"),
    "selected": Phrase("Selected", "Valittu"),
    "paste": Phrase("Paste a code", "Liitä koodi"),
    "paste hint": Phrase(
        "A deck code, or a link to a deck. What you have built stays under Decks.",
        "Pakkakoodi tai linkki pakkaan. Rakentamasi pakka säilyy Pakat-sivulla.",
    ),
    "open": Phrase("Open", "Avaa"),
    "code is mistyped": Phrase(
        "The deck code is mistyped or cut short. Copy it again.",
        "Pakkakoodissa on virhe tai se on katkennut. Kopioi se uudelleen.",
    ),
    "code is newer": Phrase(
        "The deck code is of a newer kind than this site can read.",
        "Pakkakoodi on uudempaa mallia kuin tämä sivusto osaa lukea.",
    ),
    "code needs cards": Phrase(
        "The deck has cards that are not on this site.",
        "Pakassa on kortteja, joita ei ole tällä sivustolla.",
    ),
    "code too large": Phrase("The deck is too large to open.", "Pakka on liian suuri avattavaksi."),
}
_DECKS = {
    "league decks": Phrase("Featured decks", "Valmiit pakat"),
    "league decks hint": Phrase(
        "Open one to see it, or to make it your own.", "Avaa pakka katsottavaksi tai muokattavaksi."
    ),
    "your decks": Phrase("Your decks", "Omat pakat"),
    "your decks hint": Phrase(
        "They are kept in this browser only. Share a deck's link to take it elsewhere.",
        "Ne säilyvät vain tässä selaimessa. Linkillä saat pakan mukaasi.",
    ),
    "delete": Phrase("Delete {name}", "Poista {name}"),
    "confirm delete": Phrase("Delete “{name}”?", "Poistetaanko ”{name}”?"),
}

PHRASES: Final = _FRAME | _GALLERY | _CARD | _BUILDER | _DECKS
