import pytest

from tests.starting.checkout import Checkout


@pytest.fixture(scope="session")
def shared_checkout(tmp_path_factory):
    return Checkout(tmp_path_factory.mktemp("a checkout"))


@pytest.fixture
def checkout(shared_checkout):
    shared_checkout.reset()
    return shared_checkout
