"""What is said of a list or a code that cannot be read, or is in doubt."""

from jalkapallo.phrases import Phrase

MESSAGES = {
    "no-such-deck": Phrase(
        "There is no such file, and it is neither a deck code nor a shipped deck.{hint}",
        "Tällaista tiedostoa ei ole, eikä se ole pakkakoodi tai valmispakka.{hint}",
    ),
    "shipped": Phrase(" The shipped decks are {names}.", " Valmispakat ovat {names}."),
    "set-of-deck": Phrase(
        "The deck {deck} needs cards of the {set} set. Load that too, as with --cards {set}.",
        "Pakka {deck} tarvitsee setin {set} kortteja. Lataa sekin, esimerkiksi: --cards {set}.",
    ),
    "foreign": Phrase(
        "This is {format}, not a deck list. "
        'Save or copy the deck as plain text, one card a line, as in "3 Poacher".',
        "Tämä on {format} eikä pakkalista. "
        'Tallenna tai kopioi pakka pelkkänä tekstinä, kortti riviä kohti, kuten "3 Libero".',
    ),
    "empty": Phrase(
        'The list has no cards. Write one a line, as in "3 Poacher".',
        'Listassa ei ole kortteja. Kirjoita kortti riviä kohti, kuten "3 Libero".',
    ),
    "long-list": Phrase(
        "The list is over the limit of {limit:,} lines.",
        "Listassa saa olla enintään {limit} riviä.",
    ),
    "large-deck": Phrase(
        "The deck is over the limit of {limit:,} cards.",
        "Pakassa saa olla enintään {limit} korttia.",
    ),
    "many-problems": Phrase(
        "Reading stopped at the limit of {limit} problems.",
        "Lukeminen päättyi {limit} ongelman jälkeen.",
    ),
    "long-line": Phrase(
        "The line is over the limit of {limit:,} characters.",
        "Rivillä saa olla enintään {limit} merkkiä.",
    ),
    "large-count": Phrase(
        "The count is over a deck's limit of {limit:,} cards.",
        "Määrä on liian suuri: pakassa saa olla enintään {limit} korttia.",
    ),
    "no-such-card": Phrase(
        'No card is called "{name}".{hint}', 'Korttia nimeltä "{name}" ei ole.{hint}'
    ),
    "load-its-set": Phrase(
        ' Load its set with --cards, or start the line with "# " if it is a note.',
        ' Lataa sen setti valitsimella --cards, tai aloita rivi merkillä "#", jos se on kommentti.',
    ),
    "or": Phrase(" or ", " tai "),
    "two-readings": Phrase(
        "This line can be read in more than one way. Write {ways}.",
        "Tämän rivin voi lukea monella tavalla. Kirjoita {ways}.",
    ),
    "card-or-heading": Phrase(
        "This line can be read in more than one way. "
        'Write {ways}, or start it with "# " if it is a heading.',
        "Tämän rivin voi lukea monella tavalla. "
        'Kirjoita {ways}, tai aloita rivi merkillä "#", jos se on otsikko.',
    ),
    "sideboard": Phrase(
        "A deck has no sideboard. Take these cards out, or start their lines with #.",
        "Pelissä ei ole sivupakkaa. Poista nämä kortit, tai aloita niiden rivit merkillä #.",
    ),
    "sideboard-joins": Phrase(
        "A deck has no sideboard, so these cards count as part of the deck. "
        "Take them out, or start their lines with #.",
        "Pelissä ei ole sivupakkaa, joten nämä kortit lasketaan pakkaan. "
        "Poista ne, tai aloita niiden rivit merkillä #.",
    ),
    "other-set": Phrase(
        'No loaded set "{set}" has this card, so it is read as "{id}".',
        'Korttia ei ole ladatussa setissä "{set}", joten se luetaan korttina "{id}".',
    ),
    "long-code": Phrase(
        "The deck code is over the limit of {limit:,} characters.",
        "Pakkakoodissa saa olla enintään {limit} merkkiä.",
    ),
    "newer-code": Phrase(
        "The deck code is of version {version}. Upgrade jalkapallo, or check the code.",
        "Pakkakoodi on versiota {version}. Päivitä jalkapallo, tai tarkista koodi.",
    ),
    "bad-character": Phrase(
        'The deck code is mistyped: "{char}" cannot be its character {place}.',
        'Pakkakoodissa on kirjoitusvirhe: sen {place}. merkki ei voi olla "{char}".',
    ),
    "bad-code": Phrase(
        "The deck code is mistyped or cut short. Copy it again.",
        "Pakkakoodissa on kirjoitusvirhe, tai se on katkennut. Kopioi se uudelleen.",
    ),
    "code-needs-cards": Phrase(
        "The deck code needs cards that are not loaded (at least {missing} of its {different}). "
        "Load the sets that the deck was built from, with --cards (cards=).",
        "Pakkakoodin kortteja ei ole ladattu (puuttuu ainakin {missing}/{different}). "
        "Lataa valitsimella --cards (cards=) setit, joista pakka on koottu.",
    ),
    "crowded": Phrase(
        "So many cards are loaded that this code's cannot be told apart. Load fewer sets.",
        "Kortteja on ladattu niin paljon, ettei koodin kortteja voi erottaa. "
        "Lataa vähemmän settejä.",
    ),
}
