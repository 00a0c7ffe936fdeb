import ast
import inspect
from pathlib import Path

from driftdeck.engine.game import position_in
from driftdeck.games.xia import rules as package
from driftdeck.games.xia.model.tasks import TASKS, Do, Task
from driftdeck.games.xia.rules import tasks
from tests.games.xia.positions import position

CONSTRUCTORS = dict(inspect.getmembers(tasks, inspect.isroutine))


def test_a_rules_tasks_come_in_the_order_written_and_ahead_of_what_was_waiting():
    built = position_in(position().state)

    built.then(Task(Do.DRAG, 0))
    built.then(Task(Do.TAKE_TOKEN, 0))
    built.first(Task(Do.TRADE_TOKENS, 0))
    built.then(Task(Do.ARM, 0))

    coming = [TASKS[task.kind] for task in reversed(built.stack)]
    assert coming[:5] == ["trade_tokens", "drag", "take_token", "arm", "actions"]


def test_every_task_reads_back_its_arguments_by_name():
    for name, constructor in CONSTRUCTORS.items():
        arguments = {each: 10 + number for number, each in enumerate(inspect.signature(constructor).parameters)}

        task = constructor(**arguments)

        assert TASKS[task.kind] == name
        assert {each: getattr(task, each) for each in arguments} == arguments


def test_only_a_task_that_has_nothing_but_its_ship_is_made_without_a_constructor():
    rules = [path for path in Path(package.__file__).parent.rglob("*.py") if path.name != "tasks.py"]
    nodes = [node for path in rules for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    made = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Task"]

    assert {len(call.args + call.keywords) for call in made} == {2}
    assert {call.args[0].attr.lower() for call in made} == set(TASKS) - set(CONSTRUCTORS)
