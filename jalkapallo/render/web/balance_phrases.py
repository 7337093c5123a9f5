"""The balance page's own words, in English and in Finnish."""

from typing import Final

from jalkapallo.phrases import Phrase

PHRASES: Final = {
    "title": Phrase("What each card is worth", "Korttien arvot"),
    "about": Phrase(
        "{matches} matches of {variant}, played by the bot {bot}, seed {seed}",
        "{matches} ottelua, muunnelma {variant}, botti {bot}, siemenluku {seed}",
    ),
    "beside": Phrase(
        ", beside an older version on the same seeds",
        ", rinnalla vanhempi versio samoilla siemenluvuilla",
    ),
    "findings": Phrase("What needs attention", "Huomioitavaa"),
    "no findings": Phrase("Nothing stands out.", "Mikään ei pistä silmään."),
    "goals_per_match": Phrase("Goals a match", "Maaleja ottelussa"),
    "home_wins": Phrase("Home wins", "Kotivoitot"),
    "draws": Phrase("Draws", "Tasapelit"),
    "away_wins": Phrase("Away wins", "Vierasvoitot"),
    "span": Phrase("{low} to {high}", "{low} … {high}"),
    "change of": Phrase("change {value} ±{margin}", "muutos {value} ±{margin}"),
    "percentage points": Phrase("points", "%-yks."),
    "endings": Phrase("How attacks end", "Miten hyökkäysvaiheet päättyvät"),
    "end goal": Phrase("goal", "maali"),
    "end saved": Phrase("saved", "torjunta"),
    "end lost": Phrase("lost", "pallonmenetys"),
    "end time": Phrase("time", "aika loppui"),
    "end card": Phrase("card", "kortti päätti"),
    "end cancelled": Phrase("cancelled", "maali hylättiin"),
    "end loop": Phrase("loop", "silmukka"),
    "shape": Phrase("The shape of the game", "Pelin luonne"),
    "red_card_matches": Phrase("of matches have a red card", "otteluista tuo punaisen kortin"),
    "first_turn_attacks": Phrase(
        "of attacks end on the first turn", "hyökkäysvaiheista päättyy ensimmäiseen vuoroon"
    ),
    "forced_decisions": Phrase(
        "of decisions have one legal move", "päätöksistä sallii vain yhden siirron"
    ),
    "redrawn_hands": Phrase("of hands are redrawn", "käsistä nostetaan uudelleen"),
    "comebacks": Phrase("of matches are won from behind", "otteluista voitetaan tappioasemasta"),
    "decided_in_last_attack": Phrase(
        "of results change in the last attack", "tuloksista muuttuu viimeisessä hyökkäyksessä"
    ),
    "lead_changes": Phrase("lead changes a match", "johdon vaihtoa ottelussa"),
    "loop": Phrase(
        "A loop of {cards} ended {attacks} of the attacks, first in the match",
        "Korttien {cards} silmukka päätti hyökkäysvaiheista {attacks}, ensi kerran ottelussa",
    ),
    "values": Phrase(
        "Goals gained by drawing the card in place of an average one",
        "Maalit, jotka kortti tuo keskimääräisen kortin tilalla",
    ),
    "strong": Phrase("strong", "vahva"),
    "weak": Phrase("weak", "heikko"),
    "fair": Phrase("fair", "reilu"),
    "unclear": Phrase("unclear", "epäselvä"),
    "band": Phrase(
        "The line is the 95% interval. The green band, ±{tolerance}, is fair.",
        "Viiva on 95 %:n luottamusväli. Vihreä kaista, ±{tolerance}, on reilu.",
    ),
    "ring": Phrase("The ring is the old value.", "Rengas on vanha arvo."),
    "card": Phrase("Card", "Kortti"),
    "value": Phrase("Value", "Arvo"),
    "worth": Phrase("Worth", "Hyöty"),
    "suggested cost": Phrase("Cost", "Hinta"),
    "outclasses": Phrase("Outclasses {cards}.", "Parempi kuin {cards}."),
    "pairs": Phrase("Too strong together", "Yhdessä liian vahvat"),
    "no pairs": Phrase(
        "No two cards were found too strong together.",
        "Yhdessä liian vahvoja kortteja ei löytynyt.",
    ),
    "reading pairs": Phrase(
        "Goals gained in an attack in which a team has both, beyond what each gives alone.",
        "Maalit, jotka kortit tuovat hyökkäysvaiheessa yhdessä enemmän kuin erikseen.",
    ),
    "reading worth": Phrase(
        "Worth is 0 for a blank card and 1 for an average one. Cost is what that suggests.",
        "Tyhjän kortin hyöty on 0 ja keskimääräisen 1. Hinta on sen mukainen ehdotus.",
    ),
    "change": Phrase("Change", "Muutos"),
    "verdict": Phrase("Verdict", "Arvio"),
    "drawn": Phrase("Drawn", "Nostettu"),
    "played": Phrase("Played", "Pelattu"),
    "stuck": Phrase("Stuck", "Jumissa"),
    "cancelled": Phrase("Cancelled", "Estetty"),
    "idle": Phrase("Idle", "Turha"),
    "match": Phrase("Match, move", "Ottelu, siirto"),
    "added": Phrase("added", "uusi"),
    "edited": Phrase("edited", "muutettu"),
    "removed": Phrase(
        "Removed since the older version: {cards}.", "Poistettu vanhan version jälkeen: {cards}."
    ),
    "reading": Phrase("Reading the table", "Näin luet taulukkoa"),
    "reading verdicts": Phrase(
        "A card is strong or weak if its whole interval lies outside the band, and fair if all of "
        "it lies inside. More matches settle most of those that are unclear. The values are for "
        "this bot among these cards.",
        "Kortti on vahva tai heikko, jos koko sen väli on kaistan ulkopuolella, ja reilu, jos "
        "koko väli on kaistan sisällä. Useimmat epäselvät ratkeavat lisäotteluilla. Arvot pätevät "
        "tälle botille näiden korttien joukossa.",
    ),
    "reading shares": Phrase(
        "Shares are of the times that the card was drawn. Stuck: thrown away in a redraw, or "
        "still in hand at full time. Idle: played to no effect. Match: the seed of one in which "
        "the card mattered, and the move that played it.",
        "Osuudet on laskettu kortin nostokerroista. Jumissa: poistettu uutta kättä nostettaessa "
        "tai kädessä vielä ottelun lopussa. Turha: pelattu ilman vaikutusta. Ottelu: siemenluku "
        "ottelulle, jossa kortilla oli väliä, ja siirto, jolla se pelattiin.",
    ),
    "log": Phrase("To log that match:", "Näin saat ottelusta lokin:"),
}


def ending_name(ending: str, lang: str) -> str:
    phrase = PHRASES.get(f"end {ending}")
    return ending if phrase is None else phrase(lang)
