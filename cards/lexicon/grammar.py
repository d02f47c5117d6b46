"""What the lemmatiser does not teach: prefixes, diminutives, and much of Latvian. No accents."""

from collections.abc import Iterator
from itertools import product

# What may be taken off the front of a word, leaving its subject.
PREFIXES = {
    "de": "un auf aus ab an ein mit nach vor weg zu hinaus heraus ver zer ge",
    "es": "des in re",
    "fi": "epa",
    "fr": "de in re",
    "it": "ri in dis",
    "lt": "nebe nesu nepa ne pasi issi susi uzsi atsi nusi prisi is pa su uz at nu pri per",
    "lv": "ne ja vis aiz ap at ie iz no pa par pie sa uz",
    "sk": "naj ne do na od po pre pri roz vy za",
    "sl": "naj pre ne do iz na od po pri raz za",
    "sv": "o av be for in om upp ut jatte",
}
# Where verbs are listed with an ending that their other forms lack.
INFINITIVES = {"tr": ("mak", "mek")}
# Endings, and what a lemma may have in their place. A dash is no ending.
PARADIGMS = {
    "de": {"chen lein": "- e en"},
    "es": {"ito ita itos itas illo illa isimo isima": "o a e -"},
    "it": {"ino ina ini ine etto etta issimo issima": "o a e"},
    "lt": {"elis ele eli ukas uke uk iukas iuke iuk ytis yte utis ute": "as is ys a e us"},
    "lv": {
        "a i u s am iem os as us e es ei ai em im is um ais aja ajam ajai ajiem ajos ie o": (
            "s a e is us as es i"
        ),
        "ak aks aka aki akais akie ins ina inu ini in itis ite iti it": "s a e is",
        "ja ju ji jam jat jis jusi jot j s su si sim siet tu ts ta ti tas tais sana sanas": (
            "t ties"
        ),
        "jas jos jies sies ties": "ties t",
        "- u i a am at iet ot os oss osa osais as ies amies ieties": "t et it at ties eties ities",
        "ums uma umu iba ibas ibu igs iga": "s t a",
    },
    "sk": {"ik icek icka ko ka ok cek atko": "- a o e"},
    "sl": {"ek ica ko cek icek ka": "- a o e"},
    "tr": {"cik cuk cigim sin sun siniz misin yor iyor uyor yorum iyorum uyorum": "- a e"},
}


def paradigm_endings(language: str) -> Iterator[tuple[str, str]]:
    for endings, replacements in PARADIGMS.get(language, {}).items():
        for ending, replacement in product(endings.split(), replacements.split()):
            yield ending.strip("-"), replacement.strip("-")
