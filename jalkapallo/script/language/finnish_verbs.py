"""The forms of the Finnish verbs that cards use."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import cache

from jalkapallo.script.language.finnish_nouns import in_harmony

# The infinitive, the command, the third person, and the passive.
_ROWS = """
alkaa ala alkaa aletaan
aloittaa aloita aloittaa aloitetaan
antaa anna antaa annetaan
arpoa arvo arpoo arvotaan
asettaa aseta asettaa asetetaan
estää estä estää estetään
etsiä etsi etsii etsitään
hakea hae hakee haetaan
hallita hallitse hallitsee hallitaan
haluta halua haluaa halutaan
heittää heitä heittää heitetään
hylätä hylkää hylkää hylätään
hyökätä hyökkää hyökkää hyökätään
ilmoittaa ilmoita ilmoittaa ilmoitetaan
johtaa johda johtaa johdetaan
joutua joudu joutuu joudutaan
julistaa julista julistaa julistetaan
jättää jätä jättää jätetään
jäädä jää jää jäädään
kaksinkertaistaa kaksinkertaista kaksinkertaistaa kaksinkertaistetaan
katkaista katkaise katkaisee katkaistaan
katsoa katso katsoo katsotaan
keskeyttää keskeytä keskeyttää keskeytetään
kumota kumoa kumoaa kumotaan
kurkata kurkkaa kurkkaa kurkataan
kurkistaa kurkista kurkistaa kurkistetaan
käyttää käytä käyttää käytetään
kääntää käännä kääntää käännetään
laittaa laita laittaa laitetaan
laukaista laukaise laukaisee laukaistaan
laukoa lauo laukoo lauotaan
lisätä lisää lisää lisätään
lopettaa lopeta lopettaa lopetetaan
luopua luovu luopuu luovutaan
luoda luo luo luodaan
lyödä lyö lyö lyödään
lähettää lähetä lähettää lähetetään
menettää menetä menettää menetetään
mitätöidä mitätöi mitätöi mitätöidään
muuttaa muuta muuttaa muutetaan
nollata nollaa nollaa nollataan
nostaa nosta nostaa nostetaan
näyttää näytä näyttää näytetään
ohittaa ohita ohittaa ohitetaan
ottaa ota ottaa otetaan
palauttaa palauta palauttaa palautetaan
paljastaa paljasta paljastaa paljastetaan
panna pane panee pannaan
pelata pelaa pelaa pelataan
perua peru peruu perutaan
peruuttaa peruuta peruuttaa peruutetaan
poimia poimi poimii poimitaan
pitää pidä pitää pidetään
poistaa poista poistaa poistetaan
puolustaa puolusta puolustaa puolustetaan
päättää päätä päättää päätetään
saada saa saa saadaan
sekoittaa sekoita sekoittaa sekoitetaan
selata selaa selaa selataan
siirtää siirrä siirtää siirretään
säilyttää säilytä säilyttää säilytetään
tehdä tee tekee tehdään
torjua torju torjuu torjutaan
tuhota tuhoa tuhoaa tuhotaan
tuoda tuo tuo tuodaan
tutkia tutki tutkii tutkitaan
täydentää täydennä täydentää täydennetään
tuplata tuplaa tuplaa tuplataan
uhrata uhraa uhraa uhrataan
vaihtaa vaihda vaihtaa vaihdetaan
valita valitse valitsee valitaan
varastaa varasta varastaa varastetaan
vetää vedä vetää vedetään
vilkaista vilkaise vilkaisee vilkaistaan
voida voi voi voidaan
vähentää vähennä vähentää vähennetään
yrittää yritä yrittää yritetään
"""
VERBS = {row[0]: row for row in map(str.split, _ROWS.strip().splitlines())}


@cache
def is_a_verb(word: str) -> bool:
    """In any of its forms."""
    return any(word in each for verb in VERBS for each in _conjugated(verb).values())


def forms(verb: str, features: Set[str]) -> tuple[str, ...]:
    """A verb has one feature at a time. With none, it is the second or the third person."""
    every = _conjugated(verb)
    if not features:
        return every["you"] + every["third"]
    return every.get(next(iter(features)), ()) if len(features) == 1 else ()


def _conjugated(verb: str) -> dict[str, tuple[str, ...]]:
    infinitive, command, third, passive = VERBS[verb]
    strong = third if third == command else third[:-1]
    stem = passive[:-4]
    done = stem + ("tt" if passive[-4] == "t" and stem[-1] in "aeiouyäö" else "t")
    if re.search("[aeiouäö]t[aä]$", infinitive):
        has_done = f"{infinitive[:-2]}nnUt"
    elif re.search("(?:d|st|nn).$", infinitive):
        has_done = f"{infinitive[:-2]}{'s' if infinitive[-3] == 's' else 'n'}Ut"
    else:
        has_done = f"{strong}nUt"
    would = re.sub("(?:[ei]|(?<=[aä])[aä])$", "", strong) + "isi"
    doing = f"{infinitive[:-1]}essA"
    shapes = {
        "base": command,  # also after "ei" and "ellei"
        "you": f"{command}t",
        "third": f"{third} {strong}vAt",
        "whether": f"{command}tkO {third}kO",
        "would": would,
        "you-would": f"{would}t",
        "inf": infinitive,
        "passive": passive,
        "not-passive": passive[:-2],
        "maan": f"{strong}mAAn",
        "massa": f"{strong}mAssA",
        "masta": f"{strong}mAstA",
        "malla": f"{strong}mAllA",
        "must": f"{done}AvA",
        "done": f"{done}U",
        "has-done": has_done,
        "doing": doing,
        "you-doing": f"{doing}si",
        "after": f"{done}UA",
        "you-after": f"{done}UAsi",
        "in-order": f"{infinitive}ksesi {infinitive}kseen",
    }
    return {name: tuple(in_harmony(shape, verb).split()) for name, shape in shapes.items()}
