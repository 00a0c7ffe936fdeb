"""The public HTTP API, for outside bots and other programs. It takes tokens from `Authorization`, never a cookie."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.match import Match
from driftdeck.engine.validation import M
from driftdeck.people.profiles import Profile
from driftdeck.tables import opening
from driftdeck.tables.live import absences, amendments
from driftdeck.tables.live.seating import TAKES_OVER, check_budget, name_seats
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.refusals import Forbidden, NoSuchTable, UnknownToken
from driftdeck.tables.store.room import Room, check_pace
from driftdeck.tables.store.tokens import NOBODY, holder_of, new_token
from driftdeck.web.api import models
from driftdeck.web.api.view import CURSOR, Cursor, describe, wait_for_news
from driftdeck.web.play.table import record_file
from driftdeck.web.server.bodies import check_sent, parse_json, read_body
from driftdeck.web.server.limits import MOST_MESSAGE_BYTES
from driftdeck.web.server.requests import TableInAddress, TablesOfServer, identities_of, invitation, limits_of

MOST_WAIT_SECONDS = 60.0
POLL_GAP_SECONDS = 30.0  # how long after a request its sender still counts as connected
REFUSALS = {
    401: "No token, or one that this table does not know.",
    403: "The token does not allow it.",
    404: "No such table, seat, pack or group.",
    409: "The decision is over, or the seat is taken.",
    413: "Past a limit on size or on a bot's budget.",
    422: "An illegal move, or a mistake in the request.",
    429: "Past a limit on rate or connections. See Retry-After.",
    503: "The database refused or cannot be reached, or the work overran. Repeat the request.",
}


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": models.Refusal, "description": REFUSALS[status]} for status in statuses}


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """Documents a body that the route reads itself, within the limit and whatever its Content-Type."""
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": _schema_of(model)}}}}


def _schema_of(model: type[BaseModel]) -> dict[str, Any]:
    """A field that is a model is written out in place, since a reference would be looked for in the whole document."""
    schema = model.model_json_schema()
    inner = {f"#/$defs/{name}": each for name, each in schema.pop("$defs", {}).items()}
    for field in schema["properties"].values():
        if "anyOf" in field:
            field["anyOf"] = [inner.get(each.get("$ref"), each) for each in field["anyOf"]]
    return schema


async def _read(request: Request) -> object:
    return parse_json(await read_body(request, MOST_MESSAGE_BYTES, "The request is over 64 KB."))


async def _body(request: Request, model: type[M]) -> M:
    return check_sent(model, await _read(request), "The request")


async def _bearer(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> Profile:
    """A seat's or a host's token is the only device of a profile that is not stored."""
    if given is None:
        return Profile(NOBODY, "", NOBODY)
    return await identities_of(request).find(holder_of(given.credentials))


Bearer = Annotated[Profile, Depends(_bearer)]


async def _anyone(table: TableInAddress, bearer: Bearer) -> str:
    holder = bearer.id
    if holder != NOBODY:
        _check_known(table, holder)
    return holder


Anyone = Annotated[str, Depends(_anyone)]


async def _member(holder: Anyone) -> str:
    if holder == NOBODY:
        raise UnknownToken("This needs a token, sent as Authorization: Bearer TOKEN.")
    return holder


Member = Annotated[str, Depends(_member)]
router = APIRouter(prefix="/api/tables", responses=refusals(*REFUSALS), generate_unique_id_function=lambda it: it.name)


@router.post("", openapi_extra=takes(models.NewTable))
async def create_table(request: Request, tables: TablesOfServer) -> models.Created:
    """Play starts when every `human` seat is claimed."""
    limits_of(request).tables.spend(request.scope)
    body = await _read(request)
    if isinstance(body, dict) and "seed" in body:
        raise BadInput("An online table takes no seed, which would tell the host every hand.")
    wanted, token = check_sent(models.NewTable, body, "The request"), new_token()
    for kind in wanted.seats:
        check_budget(kind)
    game = await wanted.set_up(tables, wanted.game, len(wanted.seats))
    room = Room.for_guests(holder_of(token), name_seats(wanted.seats), check_pace(wanted.pace))
    room = room.but(clock=wanted.clock)
    table_id = await opening.open_table(tables, Match(game, room.seats), room)
    return models.Created(id=table_id, url=invitation(request, table_id), host_token=token)


@router.get("/{table_id}", response_model=models.TableNow, openapi_extra={"security": [{}]})
async def read_table(
    request: Request,
    tables: TablesOfServer,
    table: TableInAddress,
    holder: Anyone,
    bearer: Bearer,
    since: Annotated[str | None, Query(pattern=CURSOR, description="A `cursor`, or a count of log entries.")] = None,
    wait: Annotated[float, Query(ge=0, description="Seconds to wait for news. Over 60 counts as 60.")] = 0,
) -> Response:
    """With no token, or the host's, what a spectator sees."""
    cursor = None if since is None else Cursor.read(since)
    with tables.attending(table, holder, POLL_GAP_SECONDS):
        if wait:
            await wait_for_news(table, holder, cursor, min(wait, MOST_WAIT_SECONDS))
            if bearer.stored:  # its device may have been removed meanwhile
                holder = (await identities_of(request).find(bearer.device)).id
        if table.deleted:
            raise NoSuchTable
        if holder != NOBODY:
            _check_known(table, holder)
        return JSONResponse(await describe(table, tables.presence, holder, cursor))


@router.patch("/{table_id}", openapi_extra=takes(models.TableSettings))
async def adjust_table(request: Request, table: TableInAddress, holder: Member) -> models.Done:
    """For the host or, but for `keep_days`, the acting host."""
    wanted = await _body(request, models.TableSettings)
    await table.amend(lambda now: amendments.adjust_table(now, holder, wanted.pace, wanted.hints, wanted.keep_days))
    return models.Done()


@router.delete("/{table_id}")
async def delete_table(tables: TablesOfServer, table: TableInAddress, holder: Member) -> models.Done:
    """For the host."""
    amendments.require_host(table.room, holder)
    await tables.delete(table)
    return models.Done()


@router.post("/{table_id}/seats/{seat}", openapi_extra=takes(models.Claim) | {"security": [{}]})
async def claim_seat(
    request: Request, tables: TablesOfServer, table: TableInAddress, seat: int, bearer: Bearer
) -> models.Claimed:
    """Seats count from 0. The token is given only this once. With a profile's token, the seat is that profile's."""
    wanted = await _body(request, models.Claim)
    token = request.headers["authorization"].split()[-1] if bearer.stored else new_token()
    holder = (await identities_of(request).find(holder_of(token))).id
    await table.amend(lambda now: amendments.claim(now, holder, seat, wanted.name, wanted.setup))
    with tables.attending(table, holder, POLL_GAP_SECONDS):
        return models.Claimed(token=token)


@router.patch("/{table_id}/seats/{seat}", openapi_extra=takes(models.SeatSettings))
async def adjust_seat(request: Request, table: TableInAddress, seat: int, holder: Member) -> models.Done:
    """For the seat's own token."""
    wanted = await _body(request, models.SeatSettings)
    await table.amend(lambda now: amendments.adjust_seat(now, holder, seat, wanted.bot_plays, wanted.auto_pass))
    return models.Done()


@router.delete("/{table_id}/seats/{seat}")
async def vacate_seat(
    tables: TablesOfServer,
    table: TableInAddress,
    seat: int,
    holder: Member,
    then: Literal["open", "bot"] = "open",
    bot: str = TAKES_OVER,
) -> models.Done:
    """Ends the seat's token. A player may reopen their own seat; the host may give away an absent player's."""
    await table.amend(lambda now: amendments.vacate(now, holder, seat, bot if then == "bot" else None, tables.presence))
    return models.Done()


@router.post("/{table_id}/seats/{seat}/votes", openapi_extra=takes(models.Vote))
async def vote_for_bot(
    request: Request, tables: TablesOfServer, table: TableInAddress, seat: int, holder: Member
) -> models.Done:
    """A bot stands in for this absent seat once most of the other players agree, and all who are connected."""
    wanted = await _body(request, models.Vote)
    await table.amend(lambda now: absences.vote_for_bot(now, holder, seat, wanted.agree, tables.presence))
    return models.Done()


@router.post("/{table_id}/pause", openapi_extra=takes(models.Vote))
async def vote_to_pause(request: Request, table: TableInAddress, holder: Member) -> models.Done:
    """The clocks stop once every player agrees, and start again when one does not."""
    wanted = await _body(request, models.Vote)
    await table.amend(lambda now: absences.vote_to_pause(now, holder, wanted.agree))
    return models.Done()


@router.post("/{table_id}/rematch")
async def rematch(request: Request, tables: TablesOfServer, table: TableInAddress, holder: Member) -> models.Rematch:
    """Offers a rematch, or accepts it. It starts once every player has, and their tokens work there."""
    limits_of(request).tables.spend(request.scope)
    table_id = await opening.open_rematch(tables, table, holder, same_deal=False)
    return models.Rematch(id=table_id, url=invitation(request, table_id))


@router.post("/{table_id}/moves", openapi_extra=takes(models.Move))
async def move(request: Request, table: TableInAddress, holder: Member) -> models.Done:
    """Answers once the move is stored. Repeating an accepted move changes nothing, so a retry is always safe."""
    wanted = await _body(request, models.Move)
    await table.move(_seat_for(table, holder, wanted.decision), wanted.decision, wanted.move, holder)
    return models.Done()


@router.post("/{table_id}/undo", openapi_extra=takes(models.Undo))
async def undo(request: Request, table: TableInAddress, holder: Member) -> models.Done:
    """Takes back the seat's last move, unless it drew, rolled or revealed, or a rival has decided since."""
    wanted = await _body(request, models.Undo)
    await table.undo(_seat_for(table, holder, wanted.decision), wanted.decision, holder)
    return models.Done()


@router.post("/{table_id}/chat", openapi_extra=takes(models.Chat))
async def chat(request: Request, table: TableInAddress, holder: Member) -> models.Done:
    wanted = await _body(request, models.Chat)
    await table.amend(lambda now: amendments.say(now, holder, wanted.text))
    return models.Done()


@router.get("/{table_id}/record", openapi_extra={"security": [{}]})
async def record(table: TableInAddress, holder: Anyone) -> Response:
    """For anyone once the game is over. Before that, only for a table's one person."""
    return await record_file(table.id, table.record(holder))


def _check_known(table: LiveTable, holder: str) -> None:
    if holder not in table.room.members:
        raise UnknownToken(
            "This table does not know that token. It may be another table's, or its seat was given away."
        )


def _seat_for(table: LiveTable, holder: str, decision: str) -> int:
    seat = table.room.seat_of(holder)
    if seat is None:
        raise Forbidden("That token has no seat.")
    if any(decision.startswith(f"{other}-") for other in range(len(table.room.seats)) if other != seat):
        raise Forbidden("That decision is another seat's.")
    return seat
