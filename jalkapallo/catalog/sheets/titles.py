"""What designers call the columns and the sheets, without case, accents, spaces or punctuation."""

from typing import Literal, TypeAlias

# The list at the top of a card set that a table's rows go to.
Top: TypeAlias = Literal["cards", "errata", "rulings"]
# English titles, Finnish ones, and those that mean the key only if no other column does.
Titles: TypeAlias = dict[str, tuple[str, str, str]]

TRANSLATED = ("name", "text", "flavour", "note")
GENERATED = "rules_text"  # written by `convert` for people to read, and never read back
OWN = ("_", "#")  # starts the name of a column or a sheet that is the designer's alone

BASIC: Titles = {
    "id": ("id", "tunnus", "cardid tunniste"),
    "kind": ("kind", "tyyppi laji", "type cardtype cardkind korttityyppi"),
    "name": ("name", "nimi", "cardname card title kortti kortinnimi"),
    "attack": ("attack", "hyokkays hyokkayspisteet", "atk att attackpoints"),
    "defence": ("defence defense", "puolustus puolustuspisteet", "def defencepoints defensepoints"),
    "shirt": ("shirt", "paita", "shirtnumber shirtno pelinumero paidannumero"),
    "tags": ("tags", "tunnisteet tagit", "tag cardtags keywords avainsanat"),
    "copies": (
        "copies",
        "maara kopiot",
        "qty quantity count amount numberofcopies kpl lkm lukumaara kappaleet kappalemaara",
    ),
    "cost": ("cost", "hinta", "cardcost kustannus"),
    "script": ("script", "skripti", "cardscript effectscript"),
    "text": ("text", "teksti", ""),
    "flavour": ("flavour flavor", "tunnelma tunnelmateksti", "flavourtext flavortext"),
    "art": ("art", "kuva", "artwork kuvitus"),
    "notes": ("notes", "muistiinpanot", "note huomiot huomautukset"),
}
# A sheet may have such a column for its own ends and must load, so a fault in one is a warning.
OPTIONAL: Titles = {
    "rarity": ("rarity", "harvinaisuus", ""),
    "number": ("number", "numero", "cardnumber cardno collectornumber kortinnumero"),
    "artist": ("artist", "kuvittaja taiteilija", "illustrator"),
    "formerly": (
        "formerly",
        "aiemmin aikaisemmin",
        "formername formernames oldname oldnames ennen entinennimi entisetnimet vanhanimi",
    ),
    "reprints": ("reprints", "uusintapainos", "reprint reprintof"),
    "own_wording": ("ownwording", "omasanamuoto", ""),
    "rulings": ("rulings", "tulkinnat", "ruling tulkinta"),
}
_FIXED = ("id", "kind", "reprints")  # no erratum changes these
_OF_HISTORY: Titles = {
    "card": ("card", "kortti", "id cardid tunnus"),
    "date": ("date", "paivamaara paiva pvm", "paivays"),
}
TITLES: dict[Top, Titles] = {
    "cards": BASIC | OPTIONAL,
    "errata": {
        **{key: it for key, it in (BASIC | OPTIONAL).items() if key not in _FIXED},
        "name": ("name", "nimi", "newname uusinimi"),
        "notes": ("cardnotes", "kortinmuistiinpanot", ""),
        "note": ("note", "huomautus syy", "notes reason why perustelu huomio muistiinpanot"),
        **_OF_HISTORY,
    },
    "rulings": {"text": ("text ruling", "teksti tulkinta", "answer vastaus"), **_OF_HISTORY},
}
SHEET_NAMES: dict[str, Top] = {
    **dict.fromkeys(["errata", "erratum", "korjaukset", "oikaisut"], "errata"),
    **dict.fromkeys(["rulings", "tulkinnat", "saantotulkinnat", "ratkaisut"], "rulings"),
}
LANGUAGE_NAMES = {
    **dict.fromkeys(["en", "eng", "english", "englanti", "englanniksi"], "en"),
    **dict.fromkeys(["fi", "fin", "finnish", "suomi", "suomeksi"], "fi"),
}
# Titles that often mean a key, but not so surely that the column could be read as it.
HINTS = {
    "script": "(card)?(effects?|ability|abilities|rules?|description|desc|action|special|power"
    "|vaikutus|efekti|kyky|saannot?|kuvaus|toiminto)(text|teksti)?|cardtext|korttiteksti",
    "copies": ".*(count|qty|quantity|amount)|(in|per)(the)?deck|howmany|pcs|x",
    "cost": "price|value|mana|budget|arvo",
    "art": "(card)?(image|img|picture|pic|photo|illustration|art|kuva)(file|path|name|tiedosto)?",
    "flavour": "quote|lore|story|fluff|sitaatti|tarina",
    "tags": "positions?|roles?|traits?|subtypes?|pelipaikka|rooli",
    "number": "no|nr|nro|num",
    "notes": "comments?|remarks?|kommentit?",
}
