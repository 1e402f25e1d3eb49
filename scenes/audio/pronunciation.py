"""A caption is respelled for the speech model, wherever the model would say it wrongly."""

import re
import unicodedata

# Each pattern has what is said in its place. They apply in order, to voices that speak English.
RESPELLINGS = (
    (r"(?i)\bdracoli?ch", "Draycolitch"),
    (r"(?i)\blich(?=(es)?\b)", "litch"),
    (r"(?i)\bph-?g\b", "gatling phaser"),
    (r"(?i)\bph-?([1-4])(s?)\b", r"phaser \1\2"),
    (r"(?i)\bphaser", "fazer"),
    (r"(?i)\bbow(?= shield)", "bough"),
    (r"\bMRS\b", "M R S"),
    (r"#\s*(?=\d)", " number "),
    (r"(?<![\d.,$])\b(1[1-9])([1-9]\d)\b(?![.,]?\d)", r"\1 \2"),  # This is a year.
    (r"(?<=\d)\s?mm\b", " millimeter"),
    (r"(?<=\d)\s?/\s?(?=\d)", " of "),
    (r"(?i)\bvs\b\.?", "versus"),
)
MARKUP = re.compile(r"[\[\]{}<>*_\\|~^]")  # The model would take [[this]] for phonemes, and name the other marks.


def for_speech(caption: str, *, english: bool) -> str:
    letters = unicodedata.normalize("NFC", caption)
    words = MARKUP.sub(" ", "".join(_sounded(letter, english) for letter in letters))
    for pattern, said in RESPELLINGS if english else ():
        words = re.sub(pattern, said, words)
    return " ".join(words.split())


def is_foreign(letter: str) -> bool:
    """An English voice cannot read other scripts. It would only name each of their letters."""
    return letter.isalpha() and "LATIN" not in unicodedata.name(letter, "")


def _sounded(letter: str, english: bool) -> str:
    kind = unicodedata.category(letter)
    if kind == "Cf":
        return ""
    is_a_picture = kind == "So" and letter != "\N{DEGREE SIGN}"
    return " " if kind[0] == "C" or is_a_picture or (english and (is_foreign(letter) or kind[0] == "M")) else letter
