"""The store in Redis or Valkey, which the replicas of many machines can share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from maumau.rooms.stores.contract import CODE_KEPT, Change, Log, StoreError

_CHANNEL = "maumau:changes"
_TIMEOUT_SECONDS = 2

# KEYS: the log, its expiry. ARGV: version, entry, now, expires, CODE_KEPT, channel, message.
_APPEND = """
local version, now, expires = tonumber(ARGV[1]), tonumber(ARGV[3]), tonumber(ARGV[4])
local old = tonumber(redis.call('GET', KEYS[2]))
if version == 0 and old or version > 0 and (old or 0) <= now then return 0 end
if redis.call('LLEN', KEYS[1]) ~= version then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], expires - now)
redis.call('SET', KEYS[2], ARGV[4], 'PX', expires - now + ARGV[5])
redis.call('PUBLISH', ARGV[6], ARGV[7])
return 1
"""


class RedisStore:
    def __init__(self, address: str) -> None:
        self._address = address

    def append(
        self, code: str, version: int, entry: bytes, now: int, expires: int, loud: bool = True
    ) -> bool:
        values = (
            version,
            entry,
            now,
            expires,
            CODE_KEPT,
            _CHANNEL,
            f"{code} {version + 1} {loud:d}",
        )
        with self._redis() as redis:
            return bool(redis.eval(_APPEND, 2, *_keys(code), *values))

    def read(self, code: str, start: int, now: int) -> Log | None:
        log, expiry = _keys(code)
        with self._redis() as redis:
            entries, expires = redis.pipeline().lrange(log, start, -1).get(expiry).execute()
        return None if expires is None else Log(entries if int(expires) > now else [], int(expires))

    def delete(self, code: str, now: int) -> None:
        log, expiry = _keys(code)
        with self._redis() as redis:
            steps = redis.pipeline().delete(log).set(expiry, now, px=CODE_KEPT, xx=True)
            steps.publish(_CHANNEL, f"{code} 0 1").execute()

    def changes(self) -> Iterator[Change | None]:
        with self._redis() as redis, redis.pubsub() as channel:
            channel.subscribe(_CHANNEL)
            channel.get_message(timeout=_TIMEOUT_SECONDS)
            yield None
            while True:
                if message := channel.get_message(ignore_subscribe_messages=True, timeout=1):
                    code, version, loud = message["data"].decode().split()
                    yield Change(code, int(version), loud == "1")
                else:
                    yield None

    def note(self, name: str, member: str, now: int, until: int) -> None:
        key = f"maumau:list:{name}"
        with self._redis() as redis:
            steps = redis.pipeline().zremrangebyscore(key, 0, now).zadd(key, {member: until})
            steps.pexpire(key, until - now).execute()

    def noted(self, name: str, now: int) -> set[str]:
        with self._redis() as redis:
            members = redis.zrangebyscore(f"maumau:list:{name}", now + 1, "+inf")
        return {member.decode() for member in members}

    def count(self, name: str, now: int) -> int:
        with self._redis() as redis:
            return int(redis.zcount(f"maumau:list:{name}", now + 1, "+inf"))

    @contextmanager
    def _redis(self) -> Iterator[Any]:
        try:
            yield self._client
        except (RedisError, OSError) as error:
            raise StoreError(f"Redis: {error}") from error

    @cached_property
    def _client(self) -> Redis:
        """It never sends a command again: an append whose answer was lost would seem refused."""
        try:
            return Redis.from_url(
                self._address,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError as error:
            raise StoreError(str(error)) from error


def _keys(code: str) -> tuple[str, str]:
    return f"maumau:log:{code}", f"maumau:expiry:{code}"
