import pytest
from redis import Redis

from tests.rooms.redis_server import RedisServer


@pytest.fixture(scope="session")
def redis_server():
    with RedisServer() as running:
        yield running


@pytest.fixture(params=["sqlite", "redis"])
def place(request, tmp_path):
    """What `--rooms` would be given, for an empty store of each sort."""
    if request.param == "sqlite":
        return str(tmp_path / "rooms.sqlite")
    url = request.getfixturevalue("redis_server").url
    with Redis.from_url(url) as redis:
        redis.flushall()
    return url
