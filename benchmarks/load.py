"""One `driftdeck serve` on loopback, with a page's socket open at every seat of many tables.

A move's latency runs from when it is sent until the last seat that is shown anything has its frame. The same server is
measured with one table and then with all of them. The tables stand at different points of seeded games by `greedy`.
Last, a long game by `random` is played as fast as it will go, at its start and near its end by turns.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.tables.live.seating import name_seats
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.room import Chair, Room
from driftdeck.tables.store.storage import Store
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.server.guard import COOKIE

GAMES = 12  # different ones, among all the tables
STRETCH = 150  # moves at each end of the long game, at most
PATIENCE = 60  # seconds


def played(game, spec: str, seed: int) -> tuple[int, list[tuple[int, str]]]:
    state, player, moves = game.new(seed), driftdeck.bot(spec, seed=seed), []
    while seats := state.to_act():
        move = player.choose(state.seen_by(seats[0]))
        moves.append((seats[0], state.notation(seats[0], move)))
        state.apply(seats[0], move)
    return seed, moves


class Table:
    def __init__(self, store: Store, game, script: tuple[int, list], start: int) -> None:
        seed, moves = script
        match = Match(game, name_seats(["human"] * game.players), seed)
        match.follow(moves[:start], [])
        self.tokens = [new_token() for _ in match.seats]
        chairs = [Chair(holder=holder_of(token)) for token in self.tokens]
        room = Room.for_guests(chairs[0].holder, match.seats, "normal").but(chairs=chairs, started=True)
        self.id = store.create(match.record(), room, match.state.to_act())
        self.moves = iter(moves[start:])
        self.sockets, self.decisions, self.errors = [], {}, []
        self.latencies: list[float] = []
        self.answered, self.sent_at = asyncio.Event(), None

    async def sit_down(self, port: int, stack: AsyncExitStack) -> None:
        for seat, token in enumerate(self.tokens):
            address, cookie = f"ws://127.0.0.1:{port}/t/{self.id}/socket", {"Cookie": f"{COOKIE}={token}"}
            opening = connect(address, additional_headers=cookie, proxy=None, max_size=None, ping_interval=None)
            self.sockets.append(socket := await stack.enter_async_context(opening))
            self.decisions[seat] = json.loads(await socket.recv())["decision"]
            stack.callback(asyncio.create_task(self._listen(seat, socket)).cancel)

    async def move(self) -> bool:
        """False once the game is over."""
        seat, move = next(self.moves, (None, None))
        if seat is None:
            return False
        message = {"type": "move", "decision": self.decisions[seat], "move": move, "number": 1}
        self.answered.clear()
        self.latencies.append(0.0)
        self.sent_at = time.perf_counter()
        await self.sockets[seat].send(json.dumps(message))
        await asyncio.wait_for(self.answered.wait(), PATIENCE)
        return True

    async def settle(self) -> None:
        """Waits until every seat has its frame of the last move."""
        await asyncio.gather(*[await socket.ping() for socket in self.sockets])
        await asyncio.sleep(0)

    async def _listen(self, seat: int, socket) -> None:
        try:
            async for text in socket:
                if self.sent_at is not None:
                    self.latencies[-1] = time.perf_counter() - self.sent_at
                frame = json.loads(text)
                self.errors += [frame["error"]] if "error" in frame else []
                self.decisions[seat] = frame.get("decision", self.decisions[seat])
                if "ack" in frame:
                    self.answered.set()
        finally:
            self.errors.append("A socket closed.")


async def keep_moving(tables: list[Table], port: int, seconds: float, interval: float, server: psutil.Process) -> dict:
    async def play(table: Table, at: float) -> None:
        for number in range(round(seconds / interval)):
            if (wait := at + number * interval - time.perf_counter()) < interval / 10:  # the server is falling behind
                await table.settle()
            await asyncio.sleep(max(wait, 0))
            if not await table.move():
                break

    async with AsyncExitStack() as stack:
        for table in tables:
            await table.sit_down(port, stack)
        chance, memory = random.Random(0), 0
        began, cpu = time.perf_counter() + 1, sum(server.cpu_times()[:2])
        playing = asyncio.gather(*(play(table, began + chance.random() * interval) for table in tables))
        while not playing.done():
            memory = max(memory, sum(each.memory_info().rss for each in (server, *server.children(recursive=True))))
            await asyncio.wait([playing], timeout=1)
        await playing
        await asyncio.sleep(interval)
        latencies = [each for table in tables for each in table.latencies]
        return {
            "moves": len(latencies),
            "errors": sum(len(table.errors) for table in tables),
            "median": statistics.median(latencies) * 1000,
            "p95": statistics.quantiles(latencies, n=20, method="inclusive")[-1] * 1000,
            "cpu": (sum(server.cpu_times()[:2]) - cpu) / len(latencies) * 1000,
            "memory": memory / 1e6,
        }


async def both_ends(ends: list[Table], port: int, count: int) -> list[float]:
    async with AsyncExitStack() as stack:
        for table in ends:
            await table.sit_down(port, stack)
        await asyncio.sleep(1)
        for _ in range(count):
            for table in ends:
                await table.move()
                await table.settle()
        assert not any(table.errors for table in ends), [table.errors for table in ends]
    return [statistics.median(table.latencies) * 1000 for table in ends]


async def measure(arguments: argparse.Namespace, database: str) -> None:
    game = driftdeck.load(arguments.game, arguments.players)
    store, chance = Store(open_database(database)), random.Random(0)
    needed = round(arguments.seconds / arguments.interval)
    scripts = [played(game, "greedy", seed) for seed in range(min(GAMES, arguments.tables))]
    tables = []
    for number in range(arguments.tables + 2):
        script = scripts[number % len(scripts)]
        spare = max(1, len(script[1]) - needed)
        tables.append(Table(store, game, script, spare // 2 if number < 2 else chance.randrange(spare)))
    longest = max([*scripts, *(played(game, "random", seed) for seed in range(3))], key=lambda it: len(it[1]))
    length = len(longest[1])
    count = min(STRETCH, length // 4)
    ends = [Table(store, game, longest, start) for start in (0, length - count - 1)]
    store.close()

    line = [sys.executable, "-m", "driftdeck", "serve", "--port", "0", "--db", database]
    with subprocess.Popen([*line, "--requests-per-minute", "1000000"], stdout=subprocess.PIPE, text=True) as process:
        try:
            port, server = int(re.search(r":(\d+)/", process.stdout.readline())[1]), psutil.Process(process.pid)
            await keep_moving(tables[:1], port, 1, 0.2, server)  # compiles the templates
            print(f"`{game.name}`, {game.players} seats, a move at each table every {arguments.interval:g} s\n")
            print("| Tables | Moves | Errors | Median, ms | p95, ms | Ratio | CPU a move, ms | Memory, MB |")
            print("|---:" * 8 + "|")
            alone = None
            for some in (tables[1:2], tables[2:]):
                it = await keep_moving(some, port, arguments.seconds, arguments.interval, server)
                alone = alone or it["p95"]
                print(
                    f"| {len(some)} | {it['moves']:,} | {it['errors']} | {it['median']:.1f} | {it['p95']:.1f} "
                    f"| {it['p95'] / alone:.1f} | {it['cpu']:.1f} | {it['memory']:.0f} |",
                    flush=True,
                )
            early, late = await both_ends(ends, port, count)
            print(
                f"\nIn a game of {length:,} moves, the median of the first {count} is {early:.1f} ms, "
                f"and of the last {count} {late:.1f} ms: {late / early:.2f} times."
            )
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default=driftdeck.game_names()[0], choices=driftdeck.game_names())
    parser.add_argument("--players", type=int)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60, help="of each of the two runs")
    parser.add_argument("--interval", type=float, default=2, help="seconds between one table's moves")
    arguments = parser.parse_args()
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, 8 * arguments.tables + 100)  # a socket for each seat, here and in the server
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(arguments, str(Path(folder, "tables.sqlite3"))))


if __name__ == "__main__":
    main()
