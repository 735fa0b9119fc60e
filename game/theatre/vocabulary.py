"""The ways that people put an Edit into words. Names have been turned into "@3" by now."""

NAME = r"@\d+|s?he|him|her"
ASIDES = r"instead|also|just|now|first|even|at last|in fact|after all|secretly|suddenly|actually"
LEAD_INS = (
    r"cut|no|wait|ok|okay|please|actually|instead|suddenly|what if|how about|i think|i say"
    r"|let's say|let's|lets|i would like|i'd like|i propose that|i suggest(?: that)?"
)
FIGURATIVE = (
    r"\b(?:with kindness|with (?:a|his|her) (?:look|joke|words?|wit)s?|on the inside"
    r"|of (?:laught\w+|embarrassment|boredom|shame|curiosity)|(?:at|in) (?:chess|cards|dice)"
    r"|in (?:an argument|a (?:game|race|debate))|for an? (?:drink|nap|bit|while|moment)"
    r"|to (?:dinner|bed)|from the (?:room|table|kitchen)|in \S+ (?:imagination|head|mind))\b"
)
TAIL = (
    rf"(?: (?:{ASIDES}|\w+ly|too|again|here|forever|himself|herself|myself|anyway|right now))*"
    r"(?: to [a-z]+| (?:with|in|at|on|for|from|of|by|as|during|before|over|behind|under)\b[^&]*)?"
)
"""What may follow a deed without changing its sense."""

_KIN = "father|mother|son|daughter|brother|sister|twin|uncle|aunt|cousin|niece|nephew"
_CROWN = r"(?:the|his|her|my) (?:whole |entire )?(?:crown|throne|kingdom)"
_IS = r"(?:is|am|was|becomes?|became|turns? out to be)(?: (?:\w+ly|also|now|in fact))*"
_SELF = r"(?:him|her|my)self"
_LIMB = r"in the (?:arm|leg|foot|hand|knee|shoulder|toe)"
_SCENE = r"(?:(?:the|this)(?: whole)? (?:scene|act|action|set|setting|play)|this|it|we|every\w+)"
_GOES = r"(?:move~|go|goes|shift~|change~|switch~|is set|is|takes? place|happens?)"
_THERE = r"(?:out )?(?:(?:to|in|into|on|at) (?:(?:the|an?) )?(?:\w+ )??)?"
_WHERE = rf"(?:{_SCENE}(?: should| now| all)? {_GOES}|(?:move|change|set|switch) {_SCENE}|move|go)"
_ROLE = rf"(?!(?:bit|little|lot|very|tad|{_KIN})\b)[a-z]+(?: [a-z]+)?$"

# B is the other character, and ~ any regular ending. "&B" is the second of "A and B ...".
# A deed is a kind of beat, a Plot, a Set, or one of those that `reading` deals with by name.
_WORDS = {
    "stop": "stop~ B$ / change~ B's mind / talk~ B out of it / holds? B back"
    " / (?:stop~|prevent~|interrupt~|cancel~|calls? off) (?:it|this|the (?P<rest>\\w+))",
    "relent": "relent~ / change~ (?:his|her|my) mind / backs? down / shows? mercy / miss~$",
    "spare": "(?:spare~|save~|protect~) B / (?:spare~|save~) B's life / lets? B (?:stay|live)",
    "survive": "survive~(?: the \\w+)? / lives?$ / escape~$ / dodge~(?: the \\w+)?",
    "stay": "(?:stay~|remain~)(?: home| at court)?$ / (?:can|may|gets? to) stay",
    "keep": f"keeps? {_CROWN}",
    "win": "wins?(?: the (?:duel|fight))?(?: instead)?$",
    "wound": f"(?:wound~|injure~|stab~|cuts?) B {_LIMB} / (?:wound~|injure~|punch~|attack~) B",
    "duel": "(?:kill~|defeat~|beats?|beaten) B in (?:a|the) (?:duel|sword ?fight|fight)"
    " / (?:slay~|slew|slain|duel~) B / runs? B through / challenge~ B to (?:a duel|fight)",
    "murder": f"(?:murder~|kill~|stab~|strangle~|behead~|execute~|smother~) B(?! {_LIMB})"
    " / drown~ B(?! in (?!the |a ))",
    "poison": "poison~ B / (?:poison~|puts? poison in) B's (?:wine|cup|drink|food|soup|tea)",
    "die": f"(?:die~|dying$) / perish~ / (?:drops?|falls?|is|am) dead"
    f" / (?:kill~|stab~|drown~) {_SELF}",
    "banish": "(?:banish~|exile~|expel~) B / (?:throws?|thrown|casts?|kick~) B out"
    " / (?:throws?|casts?|kick~) out B / (?:sends?|sent) B into exile",
    "flee": "(?:flees?|fled|leaves?) the (?:country|kingdom|city) / flees?$ / flees?(?= to )"
    " / runs? away(?! with) / go~ into exile",
    "return": "(?:return~|comes? back)(?:$| from .*) / (?:return~|comes?) home",
    "wed": "(?:marry~|marries|married|weds?|elope~ with) B"
    " / (?:marry|wed|elope|(?:get|are) married) &B",
    "woo": "(?:woo~|kiss~|serenade~|seduce~|propose~ to|flirt~ with) B / kiss &B"
    " / (?:declare~|confess~) (?:his|her|@\\d+'s) love (?:to|for) B",
    "spurn": "(?:spurn~|reject~|disown~|jilt~|dump~|breaks? up with) B",
    "quarrel": "(?:insult~|slap~|(?:quarrel~|argue~|fights?|falls? out) with|fights?) B"
    " / (?:shout~|yell~|scream~) at B / (?:quarrel|argue|fight|fall out) &B",
    "reveal": "(?:expose~|denounce~|unmask~) B"
    " / (?:reveal~|expose~) B's (?:plot|secret|plan|crime)",
    "forgive": "(?:forg[ia]ve[sn]?|pardon~|(?:reconcile~|makes? (?:peace|up)) with) B"
    " / (?:hug~|embrace~) B / (?:forgive|reconcile|make (?:peace|up)) &B",
    "abdicate": f"(?:give~|gave|hand~)(?: up| over)? {_CROWN} to B"
    f" / (?:give~|gave|hand~) B {_CROWN}"
    " / abdicate~ (?:to|for|in favou?r of) B / crown~ B(?: king| queen)?",
    "crown": f"(?:take~|took|seize~|steals?|claim~|grab~) {_CROWN}(?! (?:to|for) @)"
    f" / {_IS} (?:the )?(?:new )?(?:king|queen)$ / crown~ {_SELF}",
    "scheme": "(?:scheme~|plot~|conspire~) (?:against|to (?:kill|murder|overthrow)) B",
    "betray": "(?:betray~|double-cross~|frame~) B",
    "swear": "(?:swears?|pledge~) (?:(?:loyalty|allegiance|fealty) to|to serve) B",
    "unmask": "(?:takes?|throws?|pulls?) off (?:the|his|her|my) disguise / unmask~$",
    "disguise": f"disguise~ {_SELF} / (?:puts? on|wears?) a disguise / dress~ up as .*",
    "disenchant": "disenchant~ B / (?:lift~|breaks?) the (?:spell|curse) (?:on|from) B",
    "enchant": "(?:enchant~|bewitch~|hex~|(?:casts?|puts?) a (?:\\w+ )?spell on) B",
    "madden": "(?:go~|went|runs?) (?:\\w+ly )?(?:mad|insane|crazy)(?! (?:at|for|with|over))",
    "heal": "(?:heal~|cure~) B / nurse~ B back",
    "recover": "recover~ / gets? better / makes? a full recovery",
    "capture": "(?:capture~|arrest~|kidnap~|imprison~|jail~|lock~ up) B / lock~ B up"
    " / (?:throws?|thrown|lock~) B in(?:to)? (?:the |a )?(?:prison|jail|dungeon|tower)",
    "rescue": "(?:rescue~|free~|release~) B / sets? B free",
    "haunt": "haunt~ B",
    "lament": "(?:mourn~(?: for)?|(?:weeps?|grieve~) (?:for|over)) B",
    "jest": "(?:tease~|mock~|prank~|makes? fun of) B",
    "counsel": "(?:warn~|advise~|counsel~) B(?: about .*)?",
    "feast": "(?:throws?|gives?|holds?) a (?:\\w+ )?(?:feast|banquet|party) for B",
    "love": f"(?:love~|adore~|falls? for|(?:falls?|fell|{_IS})(?: \\w+ly)? in love with) B"
    " / (?:fall in love|are (?:\\w+ly )?in love|love) &B",
    "enemy": f"(?:hate~|loathe~|despise~) B / {_IS} B's (?:\\w+ )?enemy"
    " / (?:(?:are|become) enemies|hate) &B",
    "friend": f"befriend~ B / {_IS} B's (?:best |old )?friend / (?:makes?|becomes?) friends with B"
    " / (?:are|become) (?:best |old )?friends &B",
    "family": f"{_IS} B's (?:long.lost |secret |real )?(?P<rest>{_KIN})"
    f" / {_IS} the (?:long.lost |secret |real )?(?P<rest>{_KIN}) of B",
    "part": f"(?:{_IS} (?:also|secretly|really|actually)|becomes?|turns? out to be) an? "
    f"(?P<rest>{_ROLE})"
    f" / {_IS} (?:an?|the) (?P<rest>magician|wizard|witch|knight|hero|maiden|exile|ruler)$",
    "nature": f"{_WHERE} {_THERE}(?:nature|forest|woods?|heath|moor|garden|outdoors|outside)",
    "street": f"{_WHERE} {_THERE}(?:streets?|market|marketplace|alley|town|city)",
    "palace": f"{_WHERE} {_THERE}(?:palace|castle|court|throne room|indoors)",
}


def _pattern(phrase: str) -> str:
    phrase = phrase.replace("e~", "(?:e[sd]?|ing)").replace("~", "(?:e?s|[blpt]?(?:ed|ing))?")
    return phrase.replace("B", f"(?P<whom>{NAME})") + "(?P<tail> .*)?"


PHRASES = [
    (deed, _pattern(phrase)) for deed, phrases in _WORDS.items() for phrase in phrases.split(" / ")
]
