import pytest

from tests.deploy.cluster import Cluster


@pytest.fixture
def cluster(tmp_path, postgres):
    with Cluster(tmp_path, postgres.new_database()) as running:
        yield running
