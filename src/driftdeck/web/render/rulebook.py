"""A game's `rules.md` as a page: anchors and links for its rules, marks for where they come from, and its contents."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from driftdeck.games import find_box
from driftdeck.web.render.shapes import drawn_if_a_shape

HOUSE, ORIGINAL = "H", "O"
MEANINGS = {
    HOUSE: "House ruling",
    ORIGINAL: "Original content",
    "R": "From the rulebook",
    "P": "From a public source",
    "D": "Derived from the rulebook",
}
LETTER = f"[{''.join(MEANINGS)}]"
RULE_ID = r"[A-Z]+-\w+(?:\.\w+)*"
BOLD_RULE = re.compile(rf"\*\*({RULE_ID})")
RULE_IN_CELL = re.compile(r"([A-Z]+-\d\w*(?:\.\w+)*)")
# A tag such as [R/H], a rule's id, or an id without its letters, such as 4.1a.
MENTION = re.compile(rf"\[(?P<tag>{LETTER}(?:/{LETTER})*)\]|\b(?P<rule>{RULE_ID}|\d+\.\d+[a-z]?)\b")
HOUSE_TAG = re.compile(rf"\[(?:{LETTER}/)*{HOUSE}(?:/{LETTER})*\]")
OUR_OWN = re.compile(r"\b(our\s+own|(is|are)\s+ours|our\s+reconstruction)\b", re.IGNORECASE)
PASSAGES = ("list_item_open", "tr_open")
SCROLLER = '<div class="scroller" tabindex="0" role="group" aria-label="Table"><table>'


@dataclass(frozen=True)
class Heading:
    id: str
    text: str
    level: int


@dataclass(frozen=True)
class Rulebook:
    """`legend` has the mark and the meaning of each tag that the page uses."""

    html: Markup
    contents: list[Heading]
    legend: list[tuple[Markup, str]]


@cache
def rulebook_of(game: str) -> Rulebook:
    return read_rulebook(find_box(game).rules_page())


def read_rulebook(text: str) -> Rulebook:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(text)
    contents, rules = _anchor_headings(tokens), _anchor_rules(tokens)
    listing_ours = False  # in the list after a paragraph such as "These are our own:"
    for passage, words in _passages(tokens):
        in_list = passage.type == "list_item_open"
        _mark_passage(passage, words, listing_ours and in_list)
        if not in_list:
            listing_ours = passage.attrs.get("class") == "original" and words.content.endswith(":")
        _mark_words(words, rules, str(passage.attrs.get("id", "")))
    html = markdown.renderer.render(tokens, markdown.options, {})
    html = html.replace("<table>", SCROLLER).replace("</table>", "</table></div>")
    legend = [(_mark(letter), meaning) for letter, meaning in MEANINGS.items() if _mark(letter) in html]
    return Rulebook(Markup(html), contents, legend)


def _passages(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token]]:
    """Each run of words, after the list item or table row that it is in, or else its paragraph or heading."""
    around: list[Token] = []
    for token in tokens:
        if token.nesting == 1:
            around.append(token)
        elif token.nesting == -1:
            around.pop()
        elif token.type == "inline":
            yield next((each for each in reversed(around) if each.type in PASSAGES), around[-1]), token


def _anchor_headings(tokens: Sequence[Token]) -> list[Heading]:
    """Leaves the page's title out of the contents. The ids have a prefix because a table shares their page."""
    found: dict[str, Heading] = {}
    for passage, words in _passages(tokens):
        if passage.type == "heading_open" and passage is not tokens[0]:
            text = "".join(child.content for child in words.children or [])
            anchor = "-".join(["rules", *re.findall(r"\w+", text.lower())])
            anchor += f"-{len(found)}" if anchor in found else ""
            passage.attrSet("id", anchor)
            found[anchor] = Heading(anchor, text, int(passage.tag[1:]))
    return list(found.values())


def _anchor_rules(tokens: Sequence[Token]) -> set[str]:
    """A rule is stated where its id opens a passage in bold or, failing that, where it opens a table's cell."""
    rules: set[str] = set()
    for pattern in (BOLD_RULE, RULE_IN_CELL):
        for passage, words in _passages(tokens):
            stated = pattern.match(words.content) if pattern is BOLD_RULE or passage.type == "tr_open" else None
            if stated and stated[1] not in rules and "id" not in passage.attrs:
                rules.add(stated[1])
                passage.attrSet("id", stated[1])
    return rules


def _mark_passage(passage: Token, words: Token, ours: bool) -> None:
    if passage.type == "heading_open" or "class" in passage.attrs:
        return
    tagged = f"[{ORIGINAL}]" in words.content
    if "id" in passage.attrs and HOUSE_TAG.search(words.content):
        passage.attrSet("class", "house")
    elif ours or tagged or OUR_OWN.search(words.content):
        passage.attrSet("class", "original")
        if not tagged:
            words.children = [Token("text", "", 0, content=f"[{ORIGINAL}] "), *(words.children or [])]


def _mark_words(words: Token, rules: set[str], own_rule: str) -> None:
    """Turns tags into marks, and mentions of other rules into links."""
    by_number = {rule.partition("-")[2]: rule for rule in rules}

    def marked(found: re.Match[str]) -> str:
        if found["tag"]:
            return "".join(map(_mark, found["tag"].split("/")))
        rule = by_number.get(found["rule"], found["rule"])
        linked = rule in rules and rule != own_rule
        return f'<a href="#{rule}" data-rule="{rule}">{found["rule"]}</a>' if linked else found["rule"]

    links = 0
    for child in words.children or []:
        links += child.nesting if child.tag == "a" else 0
        if child.type == "text" and not links:
            child.type, child.content = "html_inline", MENTION.sub(marked, str(escape(child.content)))
        elif child.type == "code_inline" and isinstance(shape := drawn_if_a_shape(child.content), Markup):
            child.type, child.content = "html_inline", str(shape)


def _mark(letter: str) -> Markup:
    """The style sheet draws the letter, so that it is not among the words that are searched."""
    mark = Markup('<span class="source" data-source="{0}" role="img" aria-label="{1}" title="{1}"></span>')
    return mark.format(letter, MEANINGS[letter])
