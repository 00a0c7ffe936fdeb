import inspect

from driftdeck.engine.game import position_in
from driftdeck.games.xia.model.tasks import TASKS
from driftdeck.games.xia.rules import tasks
from tests.games.xia.positions import position


def test_a_rules_tasks_come_in_the_order_written_and_ahead_of_what_was_waiting():
    built = position_in(position().state)

    built.then(tasks.drag(0))
    built.then(tasks.take_token(0))
    built.first(tasks.trade_tokens(0))
    built.then(tasks.arm(0))

    coming = [TASKS[task.kind] for task in reversed(built.stack)]
    assert coming[:5] == ["trade_tokens", "drag", "take_token", "arm", "actions"]


def test_every_task_reads_back_its_arguments_by_name():
    for kind, name in enumerate(TASKS):
        constructor = getattr(tasks, name)
        arguments = {each: 10 + number for number, each in enumerate(inspect.signature(constructor).parameters)}

        task = constructor(**arguments)

        assert task.kind == kind
        assert {each: getattr(task, each) for each in arguments} == arguments
