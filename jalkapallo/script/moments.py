"""The occasions that cards can answer (H11)."""

from typing import Final, NamedTuple

import attrs


class Words(NamedTuple):
    """A moment in one language. The first three are printed, and the rest are patterns to read.

    For patterns, see `grammar/phrases.py`.
    """

    yours: str
    theirs: str  # with {team}, and like `yours` perhaps with {card}
    undone: str = ""  # a verb and its object, for cancelling it
    deed: str = ""  # what a team does at it
    thing: str = ""  # what is cancelled
    time: str = ""  # any other way to say when it is
    spared: str = ""  # what a team does or does not do, if it is cancelled
    anyones: str = ""  # printed for either team's, where `theirs` will not do

    def printed(self, who: str) -> str:
        return self.yours if who == "you" else (who == "anyone" and self.anyones) or self.theirs


@attrs.frozen(kw_only=True)
class Occasion:
    name: str  # as logs store it
    cancellable: bool
    # Whether every match has it, and `any time` fits it. Others exist where a card names them.
    always: bool = False
    about_a_card: bool = False  # which is then `it`
    en: Words
    fi: Words


def _booking(colour: str, väri: str, also: str) -> Occasion:
    return Occasion(
        name=f"gets {colour}",
        always=True,
        cancellable=True,
        en=Words(
            f"when you get a {colour} card",
            f"when {{team}} gets a {colour} card",
            f"cancel the {colour} card",
            deed=f"<booked~> a {colour} [card]",
            thing=f"{colour} [card] | booking{' | sending off' * (colour == 'red')}",
            spared="<not_booked~>",
        ),
        fi=Words(
            f"kun saat {väri[:-3]}sen kortin",
            f"kun {{team}} saa {väri[:-3]}sen kortin",
            f"perua {väri} kortti",
            deed=f"<booked~> ({väri}:obj.sg [kortti:obj.sg] | {also}:obj.sg)",
            thing=f"{väri}~ [kortti~] | {also}~",
            time=f"<team:all> annetaan|näytetään|tulee ({väri}:nom.sg [kortti] | {also})",
            spared="<not_booked~>",
        ),
    )


_ROWS = (
    Occasion(
        name="starts attack",
        always=True,
        cancellable=False,
        en=Words(
            "when you start an attack",
            "when {team} starts an attack",
            "",
            deed="start~|begin~ (an|a | <owner>) [new] attack [phase] | start~|begin~ attacking",
            thing="attack* [phase*]",
        ),
        fi=Words(
            "kun aloitat hyökkäysvaiheen",
            "kun {team} aloittaa hyökkäysvaiheen",
            "",
            deed="""
            aloittaa~ [uuden|oman] (<attack:obj.sg> | <attack:obj.sg.si> | <attack:obj.sg.nsa>)
            """,
            thing="<attack~>",
        ),
    ),
    Occasion(
        name="starts turn",
        always=True,
        cancellable=True,
        en=Words(
            "at the start of your turn",
            "at the start of {team.gen} turn",
            "cancel the turn",
            deed="start~|begin~ (a | <owner>) turn",
            thing="turn*",
            spared="skip~|miss~|lose~|forfeit~ (that|this|the | <owner>) turn",
        ),
        fi=Words(
            "vuorosi alussa",
            "{team.gen} vuoron alussa",
            "perua vuoro",
            deed="aloittaa~ [oman] vuoron|vuorosi|vuoronsa",
            thing="vuoro~",
            spared="""
            menettää~|ohittaa~ [sen|tämän] vuoron|vuorosi|vuoronsa
            jättää~ {[sen|tämän] vuoron|vuorosi|vuoronsa & väliin}
            """,
        ),
    ),
    Occasion(
        name="declares",
        always=True,
        cancellable=True,
        en=Words(
            "when you declare a goal attempt",
            "when {team} declares a goal attempt",
            "cancel the declaration",
            deed="""
            declare~ [<attempt> | a goal] | [say~ they|you are] go~|going for goal
            (announce~|make~|call~) a goal attempt
            (put~|place~|play~|lay~) [down] <goal_card> [down | on the table]
            """,
            thing="[goal attempt] declaration | [goal] attempt",
        ),
        fi=Words(
            "kun julistat maalintekoyrityksen",
            "kun {team} julistaa maalintekoyrityksen",
            "estää maalintekoyritys",
            deed="""
            julistaa~ [<attempt:obj>] | ilmoittaa~ (<attempt:obj> | yrittävänsä|yrittäväsi maalia)
            (laittaa~|asettaa~|lyödä~|pelata~|panna~) <goal_card:obj.sg> [pöytään|pöydälle]
            """,
            thing="julistus~ | maalintekoyritys~ | maaliyritys~ | yritys~",
        ),
    ),
    Occasion(
        name="shoots",
        always=True,
        cancellable=True,
        en=Words(
            "when you shoot",
            "when {team} shoots",
            "cancel the shot",
            deed="""
            (shoot~ [at|for|on goal] | take~ (a|the | <owner>) shot [at|on goal]) [<at_the_count>]
            """,
            thing="shot",
            time="<at_the_count> (on|for) <owner> shot|attack",
        ),
        fi=Words(
            "juuri ennen kuin hyökkäyksesi pisteet lasketaan",
            "juuri ennen kuin {team.gen} hyökkäyksen pisteet lasketaan",
            "estää pistelasku",
            deed="(laukoa~|laukaista~) [kohti maalia | maalia kohti] [<at_the_count>]",
            thing="laukaus~ | pistelasku~ | pisteiden lasku~ | veto~",
        ),
    ),
    Occasion(
        name="scores",
        always=True,
        cancellable=True,
        en=Words(
            "when you score",
            "when {team} scores",
            "cancel the goal",
            deed="score~ [a goal]",
            thing="goal",
        ),
        fi=Words(
            "kun teet maalin",
            "kun {team} tekee maalin",
            "hylätä maali",
            deed="tehdä~ maalin|maalia | saada~ maalin",
            thing="maali~",
        ),
    ),
    _booking("yellow", "keltainen", "varoitus"),
    _booking("red", "punainen", "ulosajo"),
    Occasion(
        name="plays",
        always=True,
        cancellable=True,
        about_a_card=True,
        en=Words(
            "when you play {card}",
            "when {team} plays {card}",
            "cancel the played card",
            deed="""
            (play~ | field~ | bring~ on | put~ down) <card=played> [(into|to|in) <own_formation>]
            (put~|add~|place~) <card=played> (into|to|in) <own_formation>
            """,
            thing="",
        ),
        fi=Words(
            "kun pelaat {card}",
            "kun {team} pelaa {card}",
            "estää pelattu kortti",
            deed="""
            pelata~ {<card=played:obj> & [<own_formation:ill>]}
            tuoda~|laittaa~|asettaa~ {<card=played:obj> & <own_formation:ill>}
            """,
            thing="",
        ),
    ),
    # These are read by `read/later_moments.py`.
    Occasion(
        name="ends turn",
        cancellable=False,
        en=Words(
            "at the end of your turn",
            "at the end of {team.gen} turn",
            deed="end~|finish~ (a | <owner>) turn",
        ),
        fi=Words(
            "vuorosi lopussa",
            "{team.gen} vuoron lopussa",
            deed="lopettaa~|päättää~ [oman] vuoron|vuorosi|vuoronsa",
        ),
    ),
    Occasion(
        name="saved",
        cancellable=False,
        en=Words("when your shot is saved", "when {team.gen} shot is saved"),
        fi=Words("kun laukauksesi torjutaan", "kun {team.gen} laukaus torjutaan"),
    ),
    Occasion(
        name="ends attack",
        cancellable=False,
        en=Words(
            "at the end of your attack",
            "at the end of {team.gen} attack",
            anyones="at the end of the attack",
        ),
        fi=Words(
            "oman hyökkäysvaiheesi lopussa",
            "{team.gen} hyökkäysvaiheen lopussa",
            anyones="hyökkäysvaiheen lopussa",
        ),
    ),
    Occasion(
        name="ends half",
        cancellable=False,
        en=Words("at the end of the half", "at the end of the half"),
        fi=Words("puoliajan lopussa", "puoliajan lopussa"),
    ),
    Occasion(
        name="removes",
        cancellable=True,
        about_a_card=True,
        en=Words(
            "when you remove {card}",
            "when {team} removes {card}",
            "cancel the removal",
            thing="removal",
            anyones="when {card} is removed",
        ),
        fi=Words(
            "kun poistat {card}",
            "kun {team} poistaa {card}",
            "estää poisto",
            thing="poisto~ | poistaminen~",
            anyones="kun {subject} poistetaan",
        ),
    ),
    Occasion(
        name="cancelled",
        cancellable=False,
        about_a_card=True,
        en=Words("when {card} is cancelled", "when {card} is cancelled"),
        fi=Words("kun {subject} estetään", "kun {subject} estetään"),
    ),
)
MOMENTS: Final = {moment.name: moment for moment in _ROWS}
