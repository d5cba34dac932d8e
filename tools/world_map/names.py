"""Chooses a town's aliases from GeoNames' alternate names, which carry no language tags."""

import re
import unicodedata

from geonames import Country, Town

# The scripts of the languages that are not written in Latin letters, as Unicode's character names start.
LANGUAGES_BY_SCRIPT = {
    "ARABIC": "ar fa ps ur",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "zh ja cmn",
    "CYRILLIC": "be bg kk ky mk mn ru sr tg uk",
    "DEVANAGARI": "hi ne",
    "ETHIOPIC": "am ti",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "GUJARATI": "gu",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KANNADA": "kn",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
    "TIBETAN": "dz",
}
# "City of", in languages whose Wikipedia titles GeoNames lists for towns everywhere.
TITLE_PREFIXES = ("Gorad ", "Lungsod ng ", "Mji wa ", "Dinas ", "Byen ", "Горад ")
# Official trimmings that nobody types: "Washington, D.C.", "Akita-shi", "City of Balikpapan".
TRIMMINGS = re.compile(r"^(City of|Borough of|Horad|Thành Phố) |, .*|[- ][Ss]hi$| \(.*\)$")
LARGE_CITY = 500_000


def fold(name: str) -> str:
    """The name as lookup sees it, without case or accents."""
    if name.isascii():
        return name.lower()
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def own_name(name: str) -> str:
    return TRIMMINGS.sub("", name)


def _scripts(name: str) -> set[str]:
    letters = (letter for letter in name if unicodedata.category(letter) in ("Lu", "Ll", "Lo"))
    return {unicodedata.name(letter, "?").split()[0] for letter in letters}


def _is_name(text: str) -> bool:
    """False for airport codes, machine transliterations (in lower case) and titles."""
    is_code = text.isascii() and text.isupper()
    is_title = text.startswith(TITLE_PREFIXES) or any(mark in text for mark in ("(", ")", "/", " - ", "،"))
    is_transliteration = text[0].isascii() and text[0].islower()
    return not (is_code or is_title or is_transliteration)


def _initials(town: Town) -> list[str]:
    """Such as "NYC" and "LA": the one kind of code that people type."""
    initials = "".join(word[0] for word in town.name.split())
    return [initials] if len(initials) > 1 and town.size >= LARGE_CITY and initials in town.aliases else []


def usable_aliases(town: Town, country: Country) -> list[str]:
    """The other names that lookup can tell apart, in the country's own scripts and in Latin.

    Nothing says which Latin name is the English or the local one, so all are kept.
    """
    local_scripts = {
        script
        for script, languages in LANGUAGES_BY_SCRIPT.items()
        if not set(languages.split()).isdisjoint(country.languages)
    }
    distinct: dict[str, str] = {}
    for name in (town.name, *_initials(town), *filter(_is_name, town.aliases)):
        distinct.setdefault(fold(name), name)
    distinct.pop(fold(own_name(town.name)), None)
    scripts = {name: _scripts(name) for name in distinct.values()}
    local = [name for name, used in scripts.items() if used and used <= local_scripts]
    latin = [name for name, used in scripts.items() if used == {"LATIN"}]
    return local + latin
