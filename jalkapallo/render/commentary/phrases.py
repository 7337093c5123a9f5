"""What the commentator can say, in English and in Finnish.

A card's name is never inflected: in Finnish a noun before it takes the case, as in "kortin X".
`{team}` is who acts, `{teams}` its possessive and `{to_team}` its "to" form; `{others}` is the
possessive of the team that has a zone. `{cards}` is an object, `{subject}` a subject.
Where a phrase is a pair, the first is for one card and the second for several.
"""

from collections.abc import Mapping
from typing import Final

Phrase = str | tuple[str, str]

# Each team as a subject, as a possessive, and as the one to whom something goes.
TEAM_FORMS: Final = {
    "en": (("Home", "Home's", "Home"), ("Away", "Away's", "Away")),
    "fi": (
        ("kotijoukkue", "kotijoukkueen", "kotijoukkueelle"),
        ("vierasjoukkue", "vierasjoukkueen", "vierasjoukkueelle"),
    ),
}

_BOTH: Final[Mapping[str, tuple[Phrase, Phrase]]] = {
    # Parts of sentences
    "and": ("{first} and {last}", "{first} ja {last}"),
    "cards": ("{names}", ("kortin {names}", "kortit {names}")),
    "subject": ("{names}", ("kortti {names}", "kortit {names}")),
    "number": (("a card", "{count} cards"), ("kortin", "{count} korttia")),
    "attack": ("{points} attack", "hyökkäys {points}"),
    "defence": ("{points} defence", "puolustus {points}"),
    "from deck": ("from the deck", "pakasta"),
    "from discard": ("from the discard pile", "poistopinosta"),
    "from their deck": ("from {others} deck", "{others} pakasta"),
    "from their discard": ("from {others} discard pile", "{others} poistopinosta"),
    "from their hand": ("from {others} hand", "{others} kädestä"),
    "from their formation": ("from {others} formation", "{others} kuviosta"),
    "from their waiting": ("before it can take effect", "ennen kuin se ehtii vaikuttaa"),
    "from own deck": ("from their deck", "pakastaan"),
    "from own discard": ("from their discard pile", "poistopinostaan"),
    "from own hand": ("from their hand", "kädestään"),
    "from own formation": ("from their formation", "kuviostaan"),
    "from own waiting": ("before it can take effect", "ennen kuin se ehtii vaikuttaa"),
    # The match and its attacks
    "first half": ("First half", "Ensimmäinen puoliaika"),
    "second half": ("Second half", "Toinen puoliaika"),
    "half": ("Period {number}", "{number}. jakso"),
    "extra time": ("Extra time", "Jatkoaika"),
    "attack_started": (
        "Attack {number}: {team} have the ball ({score})",
        "{number}. hyökkäysvaihe: {team} hyökkää ({score})",
    ),
    "won": ("Full time, {score}: {team} win.", "Ottelu päättyy {score}: {team} voittaa."),
    "drawn": ("Full time, {score}: a draw.", "Ottelu päättyy tasan {score}."),
    "reseeded": (
        "From here the match is played on with new luck.",
        "Tästä eteenpäin ottelua pelataan uudella arvonnalla.",
    ),
    "ended saved": ("Saved!", "Torjunta!"),
    "ended lost": ("{team} lose the ball.", "{team} menettää pallon."),
    "ended time": ("{team} run out of time.", "{teams} aika loppuu."),
    "ended card": ("That ends the attack.", "Hyökkäysvaihe päättyy siihen."),
    "ended cancelled": ("The attack comes to nothing.", "Hyökkäys raukeaa."),
    "ended loop": (
        "Play goes round in circles, and the attack is stopped.",
        "Peli kiertää kehää, ja hyökkäysvaihe keskeytetään.",
    ),
    "ended loop of": (
        "Play goes round in circles ({names}), and the attack is stopped.",
        "Peli kiertää kehää ({names}), ja hyökkäysvaihe keskeytetään.",
    ),
    # Hands and decks
    "drew": ("{team} draw {cards}.", "{team} nostaa {cards}."),
    "hand_discarded": (
        "{team} have no shirt 1 player, and discard their hand.",
        "{teams} kädessä ei ole paidan 1 pelaajaa, joten käsi vaihdetaan.",
    ),
    "reshuffled": (
        "The discard pile is shuffled into a new deck.",
        "Poistopino sekoitetaan uudeksi pakaksi.",
    ),
    "reshuffled own": (
        "{team} shuffle their discard pile into a new deck.",
        "{team} sekoittaa poistopinonsa uudeksi pakaksi.",
    ),
    # Moves
    "declare": ("{team} go for goal!", "{team} julistaa maalintekoyrityksen!"),
    "pass": ("{team} field no player.", "{team} ei pelaa pelaajakorttia."),
    "decline": ("{team} play no referee card.", "{team} ei pelaa erotuomarikorttia."),
    "yes": ("{team} say yes.", "{team} vastaa kyllä."),
    "no": ("{team} say no.", "{team} vastaa ei."),
    "option 1": ("{team} take the first option.", "{team} valitsee ensimmäisen vaihtoehdon."),
    "option 2": ("{team} take the second option.", "{team} valitsee toisen vaihtoehdon."),
    "played player": (
        "{team} send on {name} ({points}).",
        "{team} tuo kentälle pelaajan {name} ({points}).",
    ),
    "played event": ("{team} play {name}.", "{team} pelaa tapahtumakortin {name}."),
    "played referee": (
        "The whistle goes: {team} play {name}.",
        "Pilli soi: {team} pelaa kortin {name}.",
    ),
    "played answer": ("{team} answer with {name}.", "{team} vastaa kortilla {name}."),
    # What cards do
    "stayed": ("{name} stays in {teams} formation.", "{name} jää {teams} kuvioon."),
    "joined": ("{name} joins {teams} formation.", "{name} liittyy {teams} kuvioon."),
    "attempt stands": ("The attempt stands.", "Maalintekoyritys pysyy voimassa."),
    "triggered": ("{teams} {name} takes effect.", "{teams} kortti {name} vaikuttaa."),
    "cancelled plays": ("{by} stops {name}.", "{by} estää kortin {name}."),
    "cancelled starts turn": ("{by} costs {team} their turn.", "{by} vie {teams} vuoron."),
    "cancelled declares": ("{by} calls off the attempt.", "{by} estää maalintekoyrityksen."),
    "cancelled shoots": ("{by} stops the shot.", "{by} estää laukauksen."),
    "cancelled scores": ("{by} rules out the goal!", "{by} kumoaa maalin!"),
    "cancelled gets yellow": (
        "{by} spares {team} a yellow card.",
        "{by} kumoaa {teams} keltaisen kortin.",
    ),
    "cancelled gets red": (
        "{by} spares {team} a red card.",
        "{by} kumoaa {teams} punaisen kortin.",
    ),
    "cancelled": ("{by} stops it.", "{by} estää sen."),
    "discarded": ("{team} discard {cards}.", "{team} poistaa kädestään {cards}."),
    "removed": (
        ("{subject} is removed {place}.", "{subject} are removed {place}."),
        "{subject} poistetaan {place}.",
    ),
    "taken": ("{team} take {cards} {place}.", "{team} ottaa {cards} {place}."),
    "taken chosen": ("{team} take it into their hand.", "{team} ottaa sen käteensä."),
    "returned": (
        ("{subject} returns to {teams} hand.", "{subject} return to {teams} hand."),
        "{subject} palautetaan {teams} käteen.",
    ),
    "bonus_given": (
        ("{teams} {subject} gets {points}.", "{teams} {subject} get {points}."),
        "{teams} {subject}: {points}.",
    ),
    "rolled": ("{team} roll a {roll}.", "{team} heittää noppaa: {roll}."),
    "looked": ("{team} look at {cards} {place}.", "{team} katsoo {cards} {place}."),
    "chose": ("{team} choose {cards} {place}.", "{team} valitsee {cards} {place}."),
    "chose nothing": ("{team} find no card to choose.", "{team} ei löydä valittavaa korttia."),
    "revealed": ("{team} show their hand: {names}.", "{team} näyttää kätensä: {names}."),
    "revealed nothing": ("{team} show an empty hand.", "{teams} käsi on tyhjä."),
    # Bookings and goals
    "yellow": ("Yellow card for {team}.", "Keltainen kortti {to_team}."),
    "red": ("Red card for {team}!", "Punainen kortti {to_team}!"),
    "yellows_returned": ("That is their second yellow.", "Se on jo toinen keltainen."),
    "counted": (
        "{team} shoot: {attack} attack against {defence} defence.",
        "{team} laukoo: hyökkäyspisteet {attack}, puolustuspisteet {defence}.",
    ),
    "goal": ("GOAL for {team}! It is {score}.", "MAALI {to_team}! Tilanne on {score}."),
    # The table, and the line that sums up a log
    "role attacking": ("{team}, attacking", "{team}, hyökkää"),
    "role declared": ("{team}, going for goal", "{team}, yrittää maalia"),
    "role defending": ("{team}, defending", "{team}, puolustaa"),
    "to act": (" (to act)", " (toimii seuraavaksi)"),
    "label formation": ("formation", "kuvio"),
    "label hand": ("hand", "käsi"),
    "label bookings": ("bookings", "kortit"),
    "label deck": ("deck", "pakka"),
    "label discard": ("discard", "poistopino"),
    "label waiting": ("waiting", "odottaa"),
    "label table": ("On the table", "Pöydällä"),
    "bookings": ("{yellows} yellow, {reds} red", "keltaisia {yellows}, punaisia {reds}"),
    "hidden": ("{count} unseen", "{count} piilossa"),
    "summary over": (
        ("{score} in 1 move", "{score} in {count} moves"),
        ("{score}, 1 siirto", "{score}, {count} siirtoa"),
    ),
    "summary unfinished": (
        ("{score} after 1 move", "{score} after {count} moves"),
        "{score} {count} siirron jälkeen",
    ),
    "seed": ("seed {seed}", "siemenluku {seed}"),
    "verified": ("verified", "tarkistettu"),
}

PHRASES: Final[Mapping[str, Mapping[str, Phrase]]] = {
    lang: {key: both[side] for key, both in _BOTH.items()} for side, lang in enumerate(TEAM_FORMS)
}
