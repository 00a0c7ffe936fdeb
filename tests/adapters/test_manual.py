import importlib
import sys

import pytest

from tests.adapters import manual


def test_every_feature_is_listed():
    assert manual.PAGE.read_text("utf-8") == manual.written(), "Run python -m tests.adapters.manual"


@pytest.mark.parametrize(
    ("adapter", "library"), [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_library_names_the_extra(adapter, library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"driftdeck.adapters.{adapter}", raising=False)

    with pytest.raises(ModuleNotFoundError, match=rf"needs {library}, .* pip install 'driftdeck\[rl\]'"):
        importlib.import_module(f"driftdeck.adapters.{adapter}")
