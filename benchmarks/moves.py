"""What a move costs the server, beside what it costs that of another commit in the same run.

Both servers play the same seeded games by turns, a few moves at a time, with a page's socket at each person's seat.
Time is the processor time of a server and all its workers. Bytes are what all the seats receive: as the text of the
messages, and as it crosses the network, compressed. With `--bots`, one person plays against `greedy` bots, whose
dice differ from run to run.
"""

import argparse
import asyncio
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path

import httpx
import psutil
from _commits import RELEASE_1, installed
from websockets.asyncio.client import ClientConnection, connect

import driftdeck
from driftdeck.web.play.wire import Wire
from driftdeck.web.server.guard import COOKIE

STINT = 25  # moves on one server before the other has its turn
BOT_TABLES = 8  # at once, since bots pause
PATIENCE = 60  # seconds


class Server:
    def __init__(self, python: list[str], stack: ExitStack) -> None:
        self.database = Path(stack.enter_context(tempfile.TemporaryDirectory()), "tables.sqlite3")
        line = [*python, "-m", "driftdeck", "serve", "--port", "0", "--db", str(self.database)]
        line += ["--requests-per-minute", "1000000"]
        process = stack.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(process.terminate)
        self.address = re.search(r"//(.*?)/", process.stdout.readline().decode())[1]
        self.http = stack.enter_context(
            httpx.Client(base_url=f"http://{self.address}", trust_env=False, timeout=PATIENCE)
        )
        self._process = psutil.Process(process.pid)
        self.counts = dict.fromkeys(("moves", "seconds", "text", "network"), 0.0)

    def seconds(self) -> float:
        return sum(sum(each.cpu_times()[:4]) for each in (self._process, *self._process.children(recursive=True)))

    def sql(self, statement: str, *values: object) -> list:
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as connection, connection:
            return connection.execute(statement, values).fetchall()


class Table:
    """`greedy` chooses for its people, from a copy of the game that follows the server's."""

    def __init__(self, server: Server, game, seats: list[str], seed: int) -> None:
        self._server = server
        self._state, self._player, self.made = game.new(seed), driftdeck.bot("greedy", seed), 0
        self._sockets, self._decisions, self._heard = {}, {}, asyncio.Event()
        self._answered = asyncio.Event()
        wanted = {"game": game.name, "seats": seats, "pace": "quick"}
        if "rules_version" in str(server.http.get("/openapi.json").json()["paths"]["/api/tables"]["post"]):
            wanted["rules_version"] = game.rules_version
        self._id = server.http.post("/api/tables", json=wanted).raise_for_status().json()["id"]
        server.sql("UPDATE deals SET seed = ? WHERE table_id = ?", str(seed), self._id)  # no route takes one
        self._people = [seat for seat, kind in enumerate(seats) if kind == "human"]

    async def sit_down(self, stack: AsyncExitStack) -> None:
        server = self._server

        class Counting(ClientConnection):
            def data_received(self, data: bytes) -> None:
                server.counts["network"] += len(data)
                super().data_received(data)

        claims = [
            server.http.post(f"/api/tables/{self._id}/seats/{n}", json={"name": f"Player {n + 1}"})
            for n in self._people
        ]
        for seat, claim in zip(self._people, claims, strict=True):
            address, cookie = f"ws://{server.address}/t/{self._id}/socket?tab=new", f"{COOKIE}={claim.json()['token']}"
            options = {"proxy": None, "max_size": None, "ping_interval": None, "create_connection": Counting}
            opening = connect(address, additional_headers={"Cookie": cookie}, **options)
            self._sockets[seat] = await stack.enter_async_context(opening)
            stack.callback(asyncio.create_task(self._listen(seat)).cancel)
            self._heard.clear()
            await self._heard.wait()

    async def play(self, moves: int) -> bool:
        """Until about that many more have been made, and a person is to act. False once the game is over."""
        goal = self.made + moves
        while seats := self._state.to_act():
            if seats[0] not in self._people:
                await asyncio.wait_for(self._heard.wait(), PATIENCE)
                self._heard.clear()
                self._follow()
            elif self.made >= goal:
                return True
            else:
                await self._move(seats[0])
        return False

    async def _move(self, seat: int) -> None:
        move = self._player.choose(self._state.seen_by(seat))
        notation = self._state.notation(seat, move)
        await self._asked(seat)
        message = {"type": "move", "decision": self._decisions.pop(seat), "move": notation, "number": self.made + 1}
        self._answered.clear()
        await self._sockets[seat].send(json.dumps(message))
        await asyncio.wait_for(self._answered.wait(), PATIENCE)
        self._follow()

    async def _asked(self, seat: int) -> None:
        """Until the seat's page has been offered a decision that it has not answered."""
        while seat not in self._decisions:
            self._heard.clear()
            await asyncio.wait_for(self._heard.wait(), PATIENCE)

    def _follow(self) -> None:
        made = "SELECT seat, notation FROM moves WHERE table_id = ? AND number > ? ORDER BY number"
        for seat, notation in self._server.sql(made, self._id, self.made):
            self._state.apply(seat, self._state.parse(seat, notation))
            self.made += 1
            self._server.counts["moves"] += 1

    async def _listen(self, seat: int) -> None:
        wire, asked = Wire(), set()
        async for text in self._sockets[seat]:
            self._server.counts["text"] += len(text.encode())
            frame = wire.read(text)
            assert "error" not in frame, frame
            if frame["offer"] and frame["decision"] not in asked:
                asked.add(frame["decision"])
                self._decisions[seat] = frame["decision"]
            self._heard.set()
            if "ack" in frame:
                self._answered.set()


async def play(servers: list[Server], game, seats: list[str], seeds: range, most: int) -> None:
    """Adds to each server's counts, but not the opening of tables and pages."""
    async with AsyncExitStack() as stack:
        tables = {server: [Table(server, game, seats, seed) for seed in seeds] for server in servers}
        before = {server: dict(server.counts) for server in servers}
        for table in (table for some in tables.values() for table in some):
            await table.sit_down(stack)
        for server in servers:
            server.counts = before[server]
            server.counts["seconds"] -= server.seconds()
        while any(tables.values()):
            for server, some in tables.items():
                going = await asyncio.gather(*(table.play(STINT) for table in some))
                tables[server] = [it for it, goes_on in zip(some, going, strict=True) if goes_on and it.made < most]
        for server in servers:
            server.counts["seconds"] += server.seconds()


async def measure(servers: list[Server], name: str, arguments: argparse.Namespace) -> None:
    game = driftdeck.load(name, 4, rules_version=1)
    seats = ["human", *["greedy" if arguments.bots else "human"] * 3]
    at_once, seed = BOT_TABLES if arguments.bots else 1, 100
    await play(servers, game, seats, range(seed - at_once, seed), STINT)  # compiles templates, and starts workers
    for server in servers:
        server.counts = dict.fromkeys(server.counts, 0.0)
    while servers[0].counts["moves"] < arguments.moves:
        await play(servers, game, seats, range(seed, seed := seed + at_once), arguments.longest)
    costs = [[it.counts[key] / it.counts["moves"] for key in ("seconds", "text", "network")] for it in servers]
    for label, server, (seconds, text, network) in zip((arguments.against, "today"), servers, costs, strict=True):
        moves = server.counts["moves"]
        print(f"| `{name}` | {label} | {moves:,.0f} | {seconds * 1000:.2f} | {text:,.0f} | {network:,.0f} |")
    ratios = " | ".join(f"{new / old:.2f}" for old, new in zip(*costs, strict=True))
    print(f"| `{name}` | Ratio | | {ratios} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["planet-plunder", "xia"], help="any that four can play")
    parser.add_argument("--against", default=RELEASE_1, metavar="COMMIT")
    parser.add_argument("--python", type=Path, help="one that has that commit installed already")
    parser.add_argument("--moves", type=int, default=1500, help="games are begun until this many have been made")
    parser.add_argument("--longest", type=int, default=2000, help="moves after which a game is left")
    parser.add_argument("--bots", action="store_true")
    arguments = parser.parse_args()
    other = [str(arguments.python or installed(arguments.against)), "-E"]
    print("| Game | Code | Moves | CPU a move, ms | Text, bytes | Network, bytes |\n|---|---|---:|---:|---:|---:|")
    for name in arguments.games:
        with ExitStack() as stack:
            asyncio.run(measure([Server(other, stack), Server([sys.executable], stack)], name, arguments))


if __name__ == "__main__":
    main()
