"""Why characters act when the script no longer can: each motive turns facts into a beat."""

from typing import NamedTuple

_CLOSE = "family A C or love A C or forsworn A C or friend A C"
_FOND = "family A B or love A B or forsworn A B or friend A B"
_AMITY = "not enemy A B, not wronged B A, not slain B A, not plotting A B, not betrayer A B"
_HOME = "not exiled A, not exiled B"
_WHOLE = "not disgraced A, not mad A, not doomed A"
_SOUND = "not mad A, not captive A, not exiled A"
_BLAMELESS = "not secret C, not disgraced C, not enemy A C, not wronged A C, not wronged C A"
_BEREFT = f"slain C B, dead C, {_CLOSE}, {_BLAMELESS}"
_SWORD = f"knight A or hero A, {_WHOLE}, disgraced B"
_DESERVING = "not wronged A B, not secret B, not disgraced B"
_IN_REACH = "not exiled A, not exiled B, not disguised B"
_CLEAN = f"{_WHOLE}, not secret A"


class Motive(NamedTuple):
    """The first of its `needs` prompts it. A weight of 0 keeps it out of that genre."""

    kind: str
    needs: str
    tragedy: int
    comedy: int
    first_act: int
    why: str
    changes: str = ""


# fmt: off
MOTIVES: dict[str, Motive] = {
    # The empty throne.
    "heir": Motive("crown", f"ruler C, vacant, family A C, {_CLEAN}, not exiled A", 84, 84, 2,
        "The throne stands empty, and {A} is of the blood of {C}."),
    "restored": Motive("crown", f"ruler A, vacant, {_CLEAN}", 80, 86, 3,
        "The throne stands empty, and {A} was born to it."),
    "claimant": Motive("crown", f"ruler C, vacant, family A C, {_CLEAN}, exiled A", 72, 72, 4,
        "The throne stands empty, and riders are sent to fetch {A}, who is kin to {C}."),
    "seized": Motive("crown", "tempted A, vacant, not exiled A, not disgraced A", 86, 60, 2,
        "The throne stands empty, and {A} has wanted it for a long time."),
    "chosen": Motive("crown", f"vacant, {_CLEAN}", 62, 62, 4,
        "The throne stands empty, and the people call for {A}."),
    "last-left": Motive("crown", "vacant, not doomed A", 40, 40, 5,
        "The throne stands empty, and nobody better is left than {A}."),
    "weary": Motive("abdicate", f"crowned A, mad A, {_FOND}, not mad B", 58, 40, 4,
        "{A} is in no state to rule, and knows it."),
    # Blood for blood.
    "avenge": Motive("duel", f"{_BEREFT}, {_SWORD}, not crowned B", 82, 0, 4,
        "{A} has come to make {B} pay for the death of {C}."),
    "accuse": Motive("reveal", f"{_BEREFT}, not did duel B C, not disgraced B, {_SOUND}, "
        "not plotting A C, not secret A", 76, 76, 3, "{A} has found out how {C} really died."),
    "sentence": Motive("banish", "disgraced B, crowned A, not forsworn A B, not mad B", 68, 52, 3,
        "Now that the truth is out, {A} must pass sentence on {B}."),
    "depose": Motive("duel", f"slain C B, dead C, crowned B, {_SWORD}", 82, 0, 5,
        "{B} has the blood of {C} to answer for, and {A} fights for the crown.",
        "crowned A, not exiled A, not disguised A"),
    "uprising": Motive("banish", f"disgraced B, crowned B, {_CLEAN}, not forsworn A B", 60, 44, 5,
        "Nobody will obey {B} now, and it falls to {A} to say so."),
    "guilt": Motive("haunt", "slain B A, not did duel A B, not mad A", 60, 60, 2,
        "{A} has not slept since {B} died."),
    "remorse": Motive("madden", "did haunt A C", 54, 30, 4,
        "Wherever {A} looks, there is the face of {C}."),
    "grief": Motive("lament", f"dead B, {_FOND}, {_AMITY}, {_DESERVING}, not mourned B",
        66, 66, 1, "{A} cannot believe that {B} is gone.", "mourned B"),
    "in-spite": Motive("lament", "dead B, family A B or love A B, secret B or disgraced B, "
        "not mourned B", 44, 44, 1, "Whatever {B} did, {A} cannot help grieving.", "mourned B"),
    "regret": Motive("lament", "dead B, wronged A B, family A B or love A B, not mourned B",
        48, 48, 1, "It is too late now for {A} to make it up to {B}.", "mourned B"),
    "heartbreak": Motive("die", "did lament A C, mad A or love A C or poisoned A", 64, 0, 5,
        "Without {C}, {A} has nothing left to live for."),
    # Plots ripen.
    "ambition": Motive("scheme", "tempted A, crowned B, not crowned A, not plotting A B", 62, 44, 1,
        "{A} wants the crown, and {B} is wearing it."),
    "hatred": Motive("scheme", f"enemy A B, not plotting A B, not disgraced A, {_HOME}", 46, 38, 1,
        "{A} can no longer bear the sight of {B}."),
    "treachery": Motive("betray", "betrayer A B, not wronged A B, not disgraced A", 56, 48, 1,
        "{B} still trusts {A}, and that is a mistake."),
    "trap": Motive("betray", "plotting A B, not wronged A B, not exiled A, not mad A", 57, 54, 2,
        "The trap that {A} laid for {B} is ready."),
    "seizure": Motive("capture", f"plotting A B, wronged A B, {_IN_REACH}", 55, 44, 4,
        "{A} has gone too far to leave {B} at liberty."),
    "dagger": Motive("murder", f"plotting A B, wronged A B, not mad A, {_IN_REACH}", 67, 0, 5,
        "{A} will never feel safe while {B} lives."),
    "cup": Motive("poison", f"enemy A B, enemy B A, secret A, {_HOME}", 63, 0, 5,
        "There is no room in one country for both {A} and {B}."),
    "found-out": Motive("reveal", f"plotting B A, not disgraced B, {_SOUND}", 56, 70, 4,
        "A letter has gone astray, and {A} has read what {B} intends."),
    "proof": Motive("reveal", f"suspects A B, not disgraced B, {_SOUND}", 59, 64, 3,
        "{A} has been watching {B}, and now has proof."),
    "warning": Motive("counsel", f"plotting C B, not dead C, {_FOND}, {_AMITY}, {_CLEAN}",
        47, 45, 1, "{A} does not like the way that {C} looks at {B}.", "suspects B C"),
    # Grudges.
    "mistrust": Motive("quarrel", f"suspects A B, not enemy A B, {_HOME}", 52, 58, 1,
        "{A} has heard enough about {B} to believe the worst."),
    "purge": Motive("banish", "enemy A B, crowned A, not crowned B", 53, 42, 2,
        "{A} wears the crown, and need not put up with {B}."),
    "grudge": Motive("quarrel", f"wronged B A, not enemy A B, {_HOME}", 42, 46, 1,
        "{A} has not forgotten what {B} did."),
    "blows": Motive("wound", f"enemy A B, knight A or hero A, {_HOME}", 50, 28, 2,
        "Between {A} and {B}, words are no longer enough."),
    "reckoning": Motive("duel", f"wronged B A, {_SWORD}, not crowned B, not exiled B, "
        "knight B or hero B", 72, 0, 5, "{A} has a long account to settle with {B}."),
    "jealousy": Motive("quarrel", "love A C, love B C or dotes B C, not dead C, not enemy A B",
        48, 62, 2, "{A} and {B} have discovered that they both want {C}."),
    "pardon": Motive("forgive", "wronged B A, not secret B, not plotting B A", 44, 68, 4,
        "{B} comes to {A}, ashamed of what was done."),
    "truce": Motive("forgive", "enemy A B, not plotting B A", 30, 63, 4,
        "{A} is tired of hating {B}."),
    "peace": Motive("forgive", "suspects A B, not secret B", 34, 72, 3,
        "{A} learns that the tales about {B} were lies."),
    # Exile and prison.
    "recall": Motive("forgive", "exiled B, crowned A, not disgraced B", 50, 74, 4,
        "The court has been a poorer place without {B}."),
    "homeward": Motive("return", "exiled A, not disguised A, not disgraced A", 61, 71, 4,
        "News of the troubles at home has reached {A}."),
    "hidden": Motive("disguise", "exiled A, not disgraced A, knight A or fool A", 49, 55, 1,
        "Exiled or not, {A} means to stay close and watch."),
    "unmasked": Motive("unmask", "disguised A, not captive A", 58, 73, 5,
        "There is no more need for {A} to hide."),
    "shamed": Motive("flee", "disgraced A, not crowned A", 45, 26, 3,
        "Every door is shut to {A} now."),
    "jailbreak": Motive("rescue", f"captive B, {_FOND} or hero A, {_AMITY}, {_DESERVING}",
        70, 80, 1, "{A} will not leave {B} in chains."),
    "turnkey": Motive("rescue", f"captive B, {_AMITY}, {_DESERVING}", 36, 66, 2,
        "{A} has come by the key, and pities {B}."),
    # Sickness and spells.
    "broken": Motive("madden", "wronged C A, family A C, ruler A, not crowned A", 51, 0, 3,
        "What {C} did is more than {A} can bear."),
    "nursing": Motive("heal", f"mad B, {_FOND}, {_AMITY}, not mad A", 57, 75, 4,
        "{A} finds {B} wandering, and will not give up hope."),
    "bandage": Motive("heal", f"wounded B, {_FOND}, {_AMITY}, not wronged A B", 43, 56, 1,
        "{A} hears that {B} is hurt, and comes running."),
    "antidote": Motive("heal", f"poisoned B, {_FOND} or magician A, not wronged A B", 46, 58, 1,
        "{A} knows of a herb that may help {B}."),
    "love-charm": Motive("enchant", "love C B, magician A, not love B C, not dead C, not married B",
        0, 50, 2, "{A} pities {C}, and knows a charm to turn the heart of {B}.", "dotes B C"),
    "undoing": Motive("disenchant", "did enchant A B, not content B", 20, 64, 4,
        "The joke has gone far enough, and {A} knows the remedy."),
    "counter-charm": Motive("disenchant", "dotes B C, magician A, not content B", 40, 76, 4,
        "{A} can see why {B} is so foolish about {C}, and knows the remedy."),
    "omen": Motive("prophesy", "magician A, knight B, not tempted B, not crowned B", 24, 14, 1,
        "{A} has seen something in the smoke that concerns {B}."),
    # Love.
    "doting": Motive("woo", "dotes A B, not courted A B", 55, 69, 1,
        "The spell is working, and {A} can think of nobody but {B}."),
    "courtship": Motive("woo", "love A B, not courted A B, not courted B A, not married A, "
        f"not enchanted A, {_HOME}", 54, 65, 1, "{A} has loved {B} in silence for too long."),
    "refusal": Motive("spurn", "courted B A, love A C, not love A B, not dead C", 45, 57, 2,
        "{A} loves {C}, and must make that plain to {B}."),
    "match": Motive("wed", f"love A B, love B A or dotes B A, not enchanted A, {_IN_REACH}, "
        "not disguised A", 65, 82, 5, "Nothing stands between {A} and {B} any more."),
    "won-over": Motive("wed", "courted A B, not did spurn B A, not enemy B A, not enchanted B, "
        f"not disguised A, not secret A, {_IN_REACH}", 52, 72, 5,
        "{A} has asked once more, and this time {B} says yes."),
    # Quieter business.
    "gratitude": Motive("swear", "spared B A, not forsworn A B, not ruler A, not plotting A B, "
        "not enemy A B, not enemy B A, not secret B", 40, 36, 1,
        "{A} has not forgotten the mercy that {B} showed."),
    "sworn": Motive("counsel", f"forsworn A B, {_AMITY}, {_HOME}, not mad A", 26, 26, 1,
        "{A} is worried about {B}, and says so."),
    "kin": Motive("counsel", f"family A B, {_AMITY}, {_HOME}, not mad A, not secret A", 22, 22, 1,
        "{A} asks for a word with {B}, as family."),
    "comrade": Motive("counsel", f"friend A B, {_AMITY}, {_HOME}, not mad A", 24, 24, 1,
        "{A} has known {B} long enough to speak frankly."),
    "sweethearts": Motive("jest", f"love A B, love B A, {_AMITY}, {_HOME}", 21, 34, 1,
        "{A} and {B} have a moment to themselves at last."),
    "needling": Motive("jest", f"enemy A B, {_HOME}, not mad A", 14, 32, 1,
        "{A} cannot pass {B} without a remark."),
    "last-words": Motive("forgive", "doomed A, wronged B A, not slain A B", 60, 60, 1,
        "{A} has little time left, and will not spend it hating {B}."),
    "dying": Motive("brood", "doomed A", 50, 50, 1, "{A} will not see another morning."),
    "homesick": Motive("brood", "exiled A, not mad A", 29, 29, 1,
        "{A} is a long way from home, and the night is cold."),
    "prisoner": Motive("brood", "captive A", 33, 30, 1, "{A} has nothing to do now but think."),
    "conscience": Motive("brood", "secret A, not mad A", 25, 18, 2,
        "{A} has a secret, and it is getting heavy."),
    "pining": Motive("brood", "love A C, not love C A, not dead C, not married A", 23, 31, 1,
        "{A} tries to think of something other than {C}, and fails."),
    "tie": Motive("counsel", f"tied A B, {_HOME}", 39, 39, 1,
        "There is something between {A} and {B} that must be spoken of."),
    "motley": Motive("jest", "fool A, crowned B or ruler B", 28, 40, 1,
        "Only {A} dares to tell {B} how things really stand."),
    "revels": Motive("feast", f"crowned A, married B or spared A B, {_AMITY}, {_HOME}, "
        "not feasted A", 27, 47, 5, "{A} will have the troubles end in music.", "feasted A"),
    "envy": Motive("scheme", f"crowned B, secret A or betrayer A B, not plotting A B, {_HOME}",
        35, 25, 2, "{A} thinks that the crown sits badly on {B}."),
    "banter": Motive("jest", f"cast A, {_HOME}, not mad A, not captive B", 6, 12, 1,
        "{A} catches {B} looking far too solemn."),
    "alone": Motive("brood", "cast A", 10, 4, 1, "{A} stands apart from the rest."),
}
# fmt: on
