"""What the commentator can say, in English and in Finnish.

A card's name is never inflected: in Finnish a noun before it takes the case, as in "kortin X".
`{team}` is who acts, with the forms `{team.possessive}` and `{team.to}`; `{holder}` is the team
that has a zone. `{cards}` is an object, `{subject}` a subject.
Where a phrase is a pair, the first is for one card and the second for several.

An event that the commentator has no method for is told by the phrase that has its type as the
key, with its fields as the slots.
"""

from typing import Final

from jalkapallo.phrases import Phrase

PHRASES: Final = {
    # Each team as a subject, as a possessive, and as the one to whom something goes
    "home": Phrase("Home", "kotijoukkue"),
    "home possessive": Phrase("Home's", "kotijoukkueen"),
    "home to": Phrase("Home", "kotijoukkueelle"),
    "away": Phrase("Away", "vierasjoukkue"),
    "away possessive": Phrase("Away's", "vierasjoukkueen"),
    "away to": Phrase("Away", "vierasjoukkueelle"),
    # And a team with a name, which is not inflected either
    "named possessive": Phrase("{name}'s", "joukkueen {name}"),
    "plural possessive": Phrase("{name}'", "joukkueen {name}"),
    "named to": Phrase("{name}", "joukkueelle {name}"),
    # Parts of sentences
    "and": Phrase("{first} and {last}", "{first} ja {last}"),
    "cards": Phrase("{names}", ("kortin {names}", "kortit {names}")),
    "subject": Phrase("{names}", ("kortti {names}", "kortit {names}")),
    "number": Phrase(("a card", "{count} cards"), ("kortin", "{count} korttia")),
    "attack": Phrase("{points} attack", "hyökkäys {points}"),
    "defence": Phrase("{points} defence", "puolustus {points}"),
    "bonus": Phrase("{points} from {name}", "{points} kortista {name}"),
    "no terms": Phrase("no players, 0", "ei pelaajia, 0"),
    "at least 0": Phrase("{sum}, which counts as 0", "{sum}, mikä lasketaan nollaksi"),
    "from deck": Phrase("from the deck", "pakasta"),
    "from discard": Phrase("from the discard pile", "poistopinosta"),
    "from their deck": Phrase("from {holder.possessive} deck", "{holder.possessive} pakasta"),
    "from their discard": Phrase(
        "from {holder.possessive} discard pile", "{holder.possessive} poistopinosta"
    ),
    "from their hand": Phrase("from {holder.possessive} hand", "{holder.possessive} kädestä"),
    "from their formation": Phrase(
        "from {holder.possessive} formation", "{holder.possessive} kuviosta"
    ),
    "from their waiting": Phrase("before it can take effect", "ennen kuin se ehtii vaikuttaa"),
    "from own deck": Phrase("from their deck", "pakastaan"),
    "from own discard": Phrase("from their discard pile", "poistopinostaan"),
    "from own hand": Phrase("from their hand", "kädestään"),
    "from own formation": Phrase("from their formation", "kuviostaan"),
    "from own waiting": Phrase("before it can take effect", "ennen kuin se ehtii vaikuttaa"),
    # The match and its attacks
    "first half": Phrase("First half", "Ensimmäinen puoliaika"),
    "second half": Phrase("Second half", "Toinen puoliaika"),
    "half": Phrase("Period {number}", "{number}. jakso"),
    "extra time": Phrase("Extra time", "Jatkoaika"),
    "attack_started": Phrase(
        "Attack {number}: {team} have the ball ({score})",
        "{number}. hyökkäysvaihe: {team} hyökkää ({score})",
    ),
    "extra attack started": Phrase(
        "Extra attack: {team} have the ball ({score})",
        "Ylimääräinen hyökkäysvaihe: {team} hyökkää ({score})",
    ),
    "extra_attack": Phrase(
        "{team} get an extra attack.", "{team} saa ylimääräisen hyökkäysvaiheen."
    ),
    "won": Phrase("Full time, {score}: {team} win.", "Ottelu päättyy {score}: {team} voittaa."),
    "drawn": Phrase("Full time, {score}: a draw.", "Ottelu päättyy tasan {score}."),
    "resigned": Phrase("{team} resign.", "{team} luovuttaa."),
    "reseeded": Phrase(
        "From here the match is played on with new luck.",
        "Tästä eteenpäin ottelua pelataan uudella arvonnalla.",
    ),
    "ended saved": Phrase("Saved!", "Torjunta!"),
    "ended lost": Phrase("{team} lose the ball.", "{team} menettää pallon."),
    "ended time": Phrase("{team} run out of time.", "{team.possessive} aika loppuu."),
    "ended card": Phrase("That ends the attack.", "Hyökkäysvaihe päättyy siihen."),
    "ended cancelled": Phrase("The attack comes to nothing.", "Hyökkäys raukeaa."),
    "ended loop": Phrase(
        "Play goes round in circles, and the attack is stopped.",
        "Peli kiertää kehää, ja hyökkäysvaihe keskeytetään.",
    ),
    "ended loop of": Phrase(
        "Play goes round in circles ({names}), and the attack is stopped.",
        "Peli kiertää kehää ({names}), ja hyökkäysvaihe keskeytetään.",
    ),
    # Hands and decks
    "drew": Phrase("{team} draw {cards}.", "{team} nostaa {cards}."),
    "hand_discarded": Phrase(
        "{team} have no shirt 1 player, and discard their hand.",
        "{team.possessive} kädessä ei ole paidan 1 pelaajaa, joten käsi vaihdetaan.",
    ),
    "reshuffled": Phrase(
        "The discard pile is shuffled into a new deck.",
        "Poistopino sekoitetaan uudeksi pakaksi.",
    ),
    "reshuffled own": Phrase(
        "{team} shuffle their discard pile into a new deck.",
        "{team} sekoittaa poistopinonsa uudeksi pakaksi.",
    ),
    # Moves
    "declare": Phrase("{team} go for goal!", "{team} julistaa maalintekoyrityksen!"),
    "pass": Phrase("{team} field no player.", "{team} ei pelaa pelaajakorttia."),
    "decline": Phrase("{team} play no referee card.", "{team} ei pelaa erotuomarikorttia."),
    "yes": Phrase("{team} say yes.", "{team} vastaa kyllä."),
    "no": Phrase("{team} say no.", "{team} vastaa ei."),
    "option 1": Phrase("{team} take the first option.", "{team} valitsee ensimmäisen vaihtoehdon."),
    "option 2": Phrase("{team} take the second option.", "{team} valitsee toisen vaihtoehdon."),
    "option 3": Phrase("{team} take the third option.", "{team} valitsee kolmannen vaihtoehdon."),
    "option 4": Phrase("{team} take the fourth option.", "{team} valitsee neljännen vaihtoehdon."),
    "option 5": Phrase("{team} take the fifth option.", "{team} valitsee viidennen vaihtoehdon."),
    "yes to": Phrase("{team} say yes to {name}.", "{team} vastaa kyllä kortille {name}."),
    "no to": Phrase("{team} say no to {name}.", "{team} vastaa ei kortille {name}."),
    "option 1 to": Phrase(
        "{team} take the first option of {name}.",
        "{team} valitsee kortin {name} ensimmäisen vaihtoehdon.",
    ),
    "option 2 to": Phrase(
        "{team} take the second option of {name}.",
        "{team} valitsee kortin {name} toisen vaihtoehdon.",
    ),
    "option 3 to": Phrase(
        "{team} take the third option of {name}.",
        "{team} valitsee kortin {name} kolmannen vaihtoehdon.",
    ),
    "option 4 to": Phrase(
        "{team} take the fourth option of {name}.",
        "{team} valitsee kortin {name} neljännen vaihtoehdon.",
    ),
    "option 5 to": Phrase(
        "{team} take the fifth option of {name}.",
        "{team} valitsee kortin {name} viidennen vaihtoehdon.",
    ),
    "yes to offer": Phrase(
        "{team} say yes to {name}: “{offer}”", "{team} vastaa kyllä kortille {name}: ”{offer}”"
    ),
    "no to offer": Phrase(
        "{team} say no to {name}: “{offer}”", "{team} vastaa ei kortille {name}: ”{offer}”"
    ),
    "option to offer": Phrase(
        "{team} take this option of {name}: “{offer}”",
        "{team} valitsee kortin {name} vaihtoehdon: ”{offer}”",
    ),
    "played player": Phrase(
        "{team} send on {name} ({points}).",
        "{team} tuo kentälle pelaajan {name} ({points}).",
    ),
    "played event": Phrase("{team} play {name}.", "{team} pelaa tapahtumakortin {name}."),
    "played referee": Phrase(
        "The whistle goes: {team} play {name}.",
        "Pilli soi: {team} pelaa kortin {name}.",
    ),
    "played answer": Phrase("{team} answer with {name}.", "{team} vastaa kortilla {name}."),
    # What cards do
    "stayed": Phrase(
        "{name} stays in {team.possessive} formation.", "{name} jää {team.possessive} kuvioon."
    ),
    "joined": Phrase(
        "{name} joins {team.possessive} formation.", "{name} liittyy {team.possessive} kuvioon."
    ),
    "attempt stands": Phrase("The attempt stands.", "Maalintekoyritys pysyy voimassa."),
    "triggered": Phrase(
        "{team.possessive} {name} takes effect.", "{team.possessive} kortti {name} vaikuttaa."
    ),
    "withstood": Phrase(
        "{team.possessive} {name} is safe from {by}.",
        "{team.possessive} kortti {name} on suojattu, eikä {by} tehoa siihen.",
    ),
    "cancelled plays": Phrase("{by} stops {name}.", "{by} estää kortin {name}."),
    "cancelled removes": Phrase(  # not that it stays: an "instead" may move it next
        "{by} stops the removal of {name}.", "{by} estää kortin {name} poistamisen."
    ),
    "cancelled starts turn": Phrase(
        "{by} costs {team} their turn.", "{by} vie {team.possessive} vuoron."
    ),
    "cancelled declares": Phrase("{by} calls off the attempt.", "{by} estää maalintekoyrityksen."),
    "cancelled shoots": Phrase("{by} stops the shot.", "{by} estää laukauksen."),
    "cancelled scores": Phrase("{by} rules out the goal!", "{by} kumoaa maalin!"),
    "cancelled gets yellow": Phrase(
        "{by} spares {team} a yellow card.",
        "{by} kumoaa {team.possessive} keltaisen kortin.",
    ),
    "cancelled gets red": Phrase(
        "{by} spares {team} a red card.",
        "{by} kumoaa {team.possessive} punaisen kortin.",
    ),
    "cancelled": Phrase("{by} stops it.", "{by} estää sen."),
    "discarded": Phrase("{team} discard {cards}.", "{team} poistaa kädestään {cards}."),
    "removed": Phrase(
        ("{subject} is removed {place}.", "{subject} are removed {place}."),
        "{subject} poistetaan {place}.",
    ),
    "number as subject": Phrase(("a card", "{count} cards"), ("kortti", "{count} korttia")),
    "moved to deck": Phrase(
        ("{subject} goes {place} under the deck.", "{subject} go {place} under the deck."),
        "{subject} laitetaan {place} pakan alle.",
    ),
    "moved within deck": Phrase(
        ("{subject} goes to the bottom of the deck.", "{subject} go to the bottom of the deck."),
        "{subject} laitetaan pakan alle.",
    ),
    "moved within deck top": Phrase(
        ("{subject} goes on top of the deck.", "{subject} go on top of the deck."),
        "{subject} laitetaan pakan päälle.",
    ),
    "shuffled in": Phrase("The deck is shuffled.", "Pakka sekoitetaan."),
    "moved to deck top": Phrase(
        ("{subject} goes {place} on top of the deck.", "{subject} go {place} on top of the deck."),
        "{subject} laitetaan {place} pakan päälle.",
    ),
    "moved to formation": Phrase(
        (
            "{subject} moves {place} to {team.possessive} formation.",
            "{subject} move {place} to {team.possessive} formation.",
        ),
        "{subject} siirretään {place} {team.possessive} kuvioon.",
    ),
    "moved to out": Phrase(
        ("{subject} is out of the match.", "{subject} are out of the match."),
        "{subject} poistetaan ottelusta.",
    ),
    "vanished": Phrase(
        ("{subject} vanishes {place}.", "{subject} vanish {place}."),
        ("{subject} katoaa {place}.", "{subject} katoavat {place}."),
    ),
    "made in hand": Phrase(
        "{team} get a new {name} in their hand.", "{team} saa käteensä uuden kortin {name}."
    ),
    "made in formation": Phrase(
        "A new {name} joins {team.possessive} formation.",
        "Uusi kortti {name} liittyy {team.possessive} kuvioon.",
    ),
    "turned_up": Phrase("{team} turn up {cards} {place}.", "{team} kääntää esiin {cards} {place}."),
    "turned up nothing": Phrase(
        "{team} find no card to turn up.", "{team} ei löydä käännettävää korttia."
    ),
    "taken": Phrase("{team} take {cards} {place}.", "{team} ottaa {cards} {place}."),
    "taken chosen": Phrase("{team} take it into their hand.", "{team} ottaa sen käteensä."),
    "returned": Phrase(
        (
            "{subject} returns to {team.possessive} hand.",
            "{subject} return to {team.possessive} hand.",
        ),
        "{subject} palautetaan {team.possessive} käteen.",
    ),
    "bonus_given": Phrase(
        ("{team.possessive} {subject} gets {points}.", "{team.possessive} {subject} get {points}."),
        "{team.possessive} {subject}: {points}.",
    ),
    "rolled": Phrase("{team} roll a {roll}.", "{team} heittää noppaa: {roll}."),
    "looked": Phrase("{team} look at {cards} {place}.", "{team} katsoo {cards} {place}."),
    "chose": Phrase("{team} choose {cards} {place}.", "{team} valitsee {cards} {place}."),
    "heads": Phrase("{team} flip a coin: heads.", "{team} heittää kolikkoa: kruuna."),
    "tails": Phrase("{team} flip a coin: tails.", "{team} heittää kolikkoa: klaava."),
    "chose no more": Phrase("{team} pick no more.", "{team} ei valitse enempää."),
    "picked": Phrase("{name} is picked {place}.", "Valituksi tulee {name} {place}."),
    "picked at random": Phrase(
        "Chance picks {name} {place}.", "Arvalla valituksi tulee {name} {place}."
    ),
    "chose nothing": Phrase(
        "{team} find no card to choose.", "{team} ei löydä valittavaa korttia."
    ),
    "revealed": Phrase("{team} show their hand: {names}.", "{team} näyttää kätensä: {names}."),
    "revealed nothing": Phrase("{team} show an empty hand.", "{team.possessive} käsi on tyhjä."),
    # What lasts
    "set_up": Phrase(
        "The effect of {team.possessive} {name} holds {time}.",
        "{team.possessive} kortin {name} vaikutus on voimassa {time}.",
    ),
    "sidelined": Phrase(
        "{name} stays on {team.possessive} sideline {time}.",
        "Kortti {name} jää {team.possessive} sivurajalle {time}.",
    ),
    "kept": Phrase(
        "{team.possessive} {name} stays for the next attack.",
        "{team.possessive} kortti {name} jää kuvioon seuraavaan hyökkäysvaiheeseen.",
    ),
    "used": Phrase("{team} use {name}.", "{team} käyttää kortin {name} kykyä."),
    "counters": Phrase(
        (
            "{team.possessive} {name} has {number} counter.",
            "{team.possessive} {name} has {number} counters.",
        ),
        (
            "{team.possessive} kortilla {name} on {number} merkki.",
            "{team.possessive} kortilla {name} on {number} merkkiä.",
        ),
    ),
    "no counters": Phrase(
        "{team.possessive} {name} has no counters left.",
        "{team.possessive} kortilla {name} ei ole enää merkkejä.",
    ),
    "team_bonus_given": Phrase("{team} get {points}.", "{team.possessive} kuvio: {points}."),
    "for attack": Phrase("for this attack", "tämän hyökkäysvaiheen ajan"),
    "for turn": Phrase("for this turn", "tämän vuoron ajan"),
    "for home turn": Phrase("on the home team's next turn", "kotijoukkueen seuraavalla vuorolla"),
    "for away turn": Phrase("on the away team's next turn", "vierasjoukkueen seuraavalla vuorolla"),
    "for in play": Phrase("while the card is in play", "kortin ollessa pelissä"),
    "for half": Phrase("until the end of the half", "puoliajan loppuun asti"),
    "for match": Phrase("for the rest of the match", "ottelun loppuun asti"),
    "from their sideline": Phrase(
        "from {holder.possessive} sideline", "{holder.possessive} sivurajalta"
    ),
    "from own sideline": Phrase("from their sideline", "sivurajaltaan"),
    # Bookings and goals
    "yellow": Phrase("Yellow card for {team}.", "Keltainen kortti {team.to}."),
    "red": Phrase("Red card for {team}!", "Punainen kortti {team.to}!"),
    "yellows_returned": Phrase("That is their second yellow.", "Se on jo toinen keltainen."),
    "counted": Phrase(
        "{team} shoot: {attack} attack against {defence} defence.",
        "{team} laukoo: hyökkäyspisteet {attack}, puolustuspisteet {defence}.",
    ),
    "attack sum": Phrase("{team.possessive} attack: {sum}.", "{team.possessive} hyökkäys: {sum}."),
    "defence sum": Phrase(
        "{team.possessive} defence: {sum}.", "{team.possessive} puolustus: {sum}."
    ),
    "goal": Phrase("GOAL for {team}! It is {score}.", "MAALI {team.to}! Tilanne on {score}."),
    # The table, and the line that sums up a log
    "role attacking": Phrase("{team}, attacking", "{team}, hyökkää"),
    "role declared": Phrase("{team}, going for goal", "{team}, yrittää maalia"),
    "role defending": Phrase("{team}, defending", "{team}, puolustaa"),
    "to act": Phrase(" (to act)", " (toimii seuraavaksi)"),
    "label formation": Phrase("formation", "kuvio"),
    "label sideline": Phrase("sideline", "sivuraja"),
    "label hand": Phrase("hand", "käsi"),
    "label bookings": Phrase("bookings", "kortit"),
    "label deck": Phrase("deck", "pakka"),
    "label discard": Phrase("discard", "poistopino"),
    "label waiting": Phrase("waiting", "odottaa"),
    "label out": Phrase("out", "poissa"),
    "label table": Phrase("On the table", "Pöydällä"),
    "bookings": Phrase("{yellows} yellow, {reds} red", "keltaisia {yellows}, punaisia {reds}"),
    "hidden": Phrase("{count} unseen", "{count} piilossa"),
    "summary over": Phrase(
        ("{score} in {count} move", "{score} in {count} moves"),
        ("{score}, {count} siirto", "{score}, {count} siirtoa"),
    ),
    "summary unfinished": Phrase(
        ("{score} after {count} move", "{score} after {count} moves"),
        "{score} {count} siirron jälkeen",
    ),
    "seed": Phrase("seed {seed}", "siemenluku {seed}"),
    "verified": Phrase("verified", "tarkistettu"),
}
