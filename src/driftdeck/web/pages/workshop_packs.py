"""The Workshop's page: one pack with its versions and its gallery, and changes to its cells and pictures."""

import asyncio
import itertools
from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.validation import Model
from driftdeck.games import bundled_pack, changes_in, find_box, game_names, named_packs
from driftdeck.packs import editing, limits
from driftdeck.packs.art import art_key, read_picture, with_art
from driftdeck.packs.differences import differences
from driftdeck.packs.layout import layout_of
from driftdeck.packs.reading import Pack
from driftdeck.people import library
from driftdeck.tables.store.storage import Store
from driftdeck.web.pages.workshop import most_games
from driftdeck.web.printing.kit import kit_of
from driftdeck.web.render.rendering import page, render
from driftdeck.web.server import workshops
from driftdeck.web.server.bodies import ShortText, check_sent, parse_json, read_body
from driftdeck.web.server.people import LIMITED, PackVersion, read_message
from driftdeck.web.server.requests import TablesOfServer, limits_of, profile_of, site_of

router = APIRouter(prefix=workshops.HOME, dependencies=LIMITED)

FIRST_NAME = "My pack"
MOST_CELL_LETTERS = 4000

Sent = tuple[int, Any, dict[str, bytes]]  # a pack's rules version, content and new pictures, from a worker


class Edit(Model):
    table: ShortText = editing.SETTINGS
    row: ShortText = ""
    cells: dict[ShortText, Annotated[str, Field(max_length=MOST_CELL_LETTERS)]] = Field({}, max_length=200)
    action: editing.Action = "change"


@dataclass(frozen=True)
class Opened:
    """A pack as it is kept, which a worker can be sent. With no `name`, it is the bundled one."""

    game: str
    name: str
    kept: tuple[int, Any] | None

    def pack(self) -> Pack:
        return library.pack_of(self.game, *self.kept) if self.kept else bundled_pack(self.game)


def _opened(request: Request, tables: TablesOfServer, game: str, name: str = "", version: PackVersion = None) -> Opened:
    kept = library.read_content(tables.store, profile_of(request).id, game, name, version) if name else None
    return Opened(find_box(game).name, name, kept)


PackInAddress = Annotated[Opened, Depends(_opened)]


@router.get("")
async def workshop_page(
    request: Request, tables: TablesOfServer, game: str | None = None, name: str = "", version: PackVersion = None
) -> HTMLResponse:
    if game is not None and game not in game_names():
        raise HTTPException(404, f"There is no game called {quote(game)}.")
    limits_of(request).previews.spend(request.scope)
    game, profile = game or game_names()[0], profile_of(request)
    opened = await asyncio.to_thread(_opened, request, tables, game, name, version)
    saved = [
        each for each in await asyncio.to_thread(library.list_packs, tables.store, profile.id) if each.game == game
    ]
    versions = await asyncio.to_thread(library.list_versions, tables.store, profile.id, game, name) if name else []
    shown = await tables.chores.read(_shown, opened)
    return page(
        "workshop/page.html",
        **shown,
        box=find_box(game, shown["rules_version"]),
        boxes=[find_box(each) for each in game_names()],
        profile=profile,
        name=name,
        saved=saved,
        versions=versions,
        at=version or (versions[0].version if versions else 0),
        packs=list(named_packs(find_box(game))),
        levels=LEVELS,
        most_games=most_games(request),
        rationed=None if site_of(request).local else workshops,
        most_pack_bytes=limits.MOST_FILE_BYTES,
        pack_too_big=limits.too_big("The file"),
    )


@router.get("/packs/{game}/row")
async def row_form(request: Request, tables: TablesOfServer, opened: PackInAddress, table: str, row: str) -> Any:
    limits_of(request).previews.spend(request.scope)
    return {"html": await tables.chores.read(_form, opened, table, row)}


@router.get("/packs/{game}/preview")
async def preview(
    request: Request, tables: TablesOfServer, opened: PackInAddress, edit: Annotated[str, Query(max_length=16_000)]
) -> dict[str, Any]:
    """What an `Edit`, given as JSON, would do. Nothing is kept."""
    limits_of(request).previews.spend(request.scope)
    return await tables.chores.read(_preview, opened, check_sent(Edit, parse_json(edit), "The edit"))


@router.post("/packs/{game}/row")
async def save_row(request: Request, tables: TablesOfServer, opened: PackInAddress) -> library.SavedPack:
    pack, note = await tables.chores.read(_edited, opened, await read_message(request, Edit, "The edit"))
    return await asyncio.to_thread(_keep, tables.store, profile_of(request).id, opened, pack, note)


@router.api_route("/packs/{game}/picture", methods=["PUT", "DELETE"])
async def picture(
    request: Request, tables: TablesOfServer, opened: PackInAddress, table: str, row: str, file: str = "The picture"
) -> library.SavedPack:
    raw = None
    if request.method == "PUT":
        raw = await read_body(request, limits.MOST_FILE_BYTES, limits.too_big("The picture"))
    pack, note = await tables.chores.read(_pictured, opened, table, row, raw, file)
    return await asyncio.to_thread(_keep, tables.store, profile_of(request).id, opened, pack, note)


def _keep(store: Store, owner: str, opened: Opened, sent: Sent, note: str) -> library.SavedPack:
    """A change to the bundled pack starts a pack of one's own."""
    taken = {each.name for each in library.list_packs(store, owner) if each.game == opened.game}
    names = itertools.chain([FIRST_NAME], (f"{FIRST_NAME} {number}" for number in itertools.count(2)))
    rules_version, content, pictures = sent
    pack = Pack(find_box(opened.game, rules_version), content, [], pictures)
    return library.save_pack(store, owner, opened.name or next(each for each in names if each not in taken), pack, note)


def _shown(opened: Opened) -> dict[str, Any]:
    pack = opened.pack()
    box, content, kit = pack.box, pack.content, kit_of(pack)
    usual = bundled_pack(box.name, box.rules_version).content
    rows = {table: editing.rows_of(content, table) for table in layout_of(type(content)).tables}
    drawn = {(piece.table, piece.row) for piece in kit.pieces}
    groups: dict[str, list[Any]] = {}
    for piece in sorted(kit.pieces, key=lambda piece: piece.kind != "card"):
        if piece.table or piece.kind == "card":
            groups.setdefault(piece.group, []).append(piece)
    changed = set()
    for table in rows:
        before = editing.rows_of(usual, table)
        changed |= {(table, name) for name, row in rows[table].items() if before.get(name) != row}
    return {
        "rules_version": box.rules_version,
        "changes": changes_in(box, content),
        "cautions": list(content.cautions()),
        "can_audit": box.part("giving") is not None,
        "can_match": _has_matchups(pack),
        "options": box.option_schemas(content),
        "sprites": kit.sprites,
        "stylesheets": kit.stylesheets,
        "groups": groups,
        "undrawn": {table: [name for name in names if (table, name) not in drawn] for table, names in rows.items()},
        "changed": changed,
    }


def _has_matchups(pack: Pack) -> bool:
    from driftdeck.lab.running.gifts import giving_of

    try:
        game = make_game(pack.box, 2, pack.content, {})
        return len(giving_of(parts_of(game), "matchups").sides) > 1
    except BadInput:
        return False


def _form(opened: Opened, table: str, row: str) -> str:
    pack = opened.pack()
    return render(
        "workshop/editor.html",
        table=table,
        row=row,
        columns=editing.columns_of(pack.content, table),
        cells=editing.cells_of(pack.content, table, row),
        faces=_faces(pack, table, row),
        takes_picture=table in _pictured_tables(pack),
        has_picture=art_key(table, row) in pack.content.art,
        most_letters=MOST_CELL_LETTERS,
    )


def _faces(pack: Pack, table: str, row: str) -> str:
    pieces = kit_of(pack, only=(table, row)).pieces if table else []
    return render("workshop/faces.html", pieces=sorted(pieces, key=lambda piece: piece.kind != "card")[:1])


def _preview(opened: Opened, edit: Edit) -> dict[str, Any]:
    pack = opened.pack()
    edited = editing.edit(pack.content, edit.table, edit.row, edit.cells, edit.action)
    faces = edited.content and _faces(replace(pack, content=edited.content), edit.table, edited.row)
    return {"mistakes": edited.mistakes, "html": faces}


def _edited(opened: Opened, edit: Edit) -> tuple[Sent, str]:
    pack = opened.pack()
    edited = editing.edit(pack.content, edit.table, edit.row, edit.cells, edit.action)
    if edited.content is None:
        causes = (f"{column}: {cause}" if column else cause for column, cause in edited.mistakes.items())
        raise BadInput("\n".join(["Nothing was saved.", *causes]))
    return (pack.box.rules_version, edited.content, {}), "; ".join(differences(pack.content, edited.content))


def _pictured(opened: Opened, table: str, row: str, raw: bytes | None, file: str) -> tuple[Sent, str]:
    pack = opened.pack()
    editing.cells_of(pack.content, table, row)  # refuses a row that is not there
    if table not in _pictured_tables(pack):
        raise BadInput(f"The table {quote(table)} takes no pictures.")
    new = with_art(pack, art_key(table, row), None if raw is None else read_picture(raw, quote(file)))
    return (pack.box.rules_version, new.content, new.pictures), "; ".join(differences(pack.content, new.content))


def _pictured_tables(pack: Pack) -> tuple[str, ...]:
    return getattr(pack.box.part("printing"), "PICTURED", ())
