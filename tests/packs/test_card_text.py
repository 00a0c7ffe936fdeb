"""The optional `text` column and a pack's cautions, on a content model of their own."""

from types import SimpleNamespace

import pytest

from driftdeck.engine.content import CardText, PackContent
from driftdeck.engine.validation import Model, Name
from driftdeck.packs.differences import differences
from driftdeck.packs.reading import Files
from driftdeck.packs.writing import export


class Card(Model):
    name: Name
    text: CardText = ""
    cost: int


class Content(PackContent):
    cards: list[Card]

    def cautions(self):
        return [f"{card.name} is free" for card in self.cards if card.cost == 0]


BOX = SimpleNamespace(name="toy", title="Toy", rules_version=1, content_model=Content)
BUNDLED = Content(cards=[Card(name="Ace", cost=1)])


def read(folder, cards):
    (folder / "cards.csv").write_text(cards)
    return Files("mine", folder).read(BOX, BUNDLED)


def test_text_is_left_out_of_a_dump_only_while_empty(tmp_path):
    content = read(tmp_path, 'name,text\nAce,"Wins\n a trick."').content

    assert BUNDLED.model_dump(mode="json") == {"cards": [{"name": "Ace", "cost": 1}]}
    assert content.model_dump(mode="json") == {"cards": [{"name": "Ace", "text": "Wins a trick.", "cost": 1}]}
    assert list(differences(BUNDLED, content)) == ["cards: Ace, text is 'Wins a trick.', not ''"]


@pytest.mark.parametrize("text", ["", "=1+1, really"])
@pytest.mark.parametrize("name", ["folder", "book.xlsx"])
def test_text_is_exported_and_read_back(tmp_path, text, name):
    content = Content(cards=[Card(name="Ace", text=text, cost=1)])
    export(BOX, content, tmp_path / name)

    assert Files("mine", tmp_path / name).read(BOX, BUNDLED).content == content


@pytest.mark.parametrize(
    "cards",
    ["name,text\nAce," + "x" * 401, "name,text\nAce,a\x07b", "name,test\nAce,x", "name,text,text\nAce,,x\n,a remark,"],
    ids=["long", "unprintable", "alike", "twice"],
)
def test_an_older_packs_own_column_is_a_note_and_never_a_mistake(tmp_path, cards):
    pack = read(tmp_path, cards)

    assert pack.content == BUNDLED
    assert ["was not read" in notice for notice in pack.notices] == [True]


def test_a_caution_becomes_a_note(tmp_path):
    assert read(tmp_path, "name,cost\nAce,0").notices == ["the pack: Ace is free."]
