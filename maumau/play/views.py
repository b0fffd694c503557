"""What one seat may see of a round, at each of its positions. It is all that a table is given."""

from collections.abc import Collection, Iterator

from maumau.engine import Round, View


class Views:
    def __init__(self, round_: Round, me: str, open_hands: Collection[str] = ()) -> None:
        self._round, self._open_hands = round_, open_hands
        self.now = View.of(round_, me, open_hands)

    def since(self, moves: int) -> Iterator[View]:
        """The view after that many moves, then after each later one."""
        if later := self._round.moves[moves:]:
            playing = self._round.rewound(moves)
            for move in later:
                yield View.of(playing, self.now.me, self._open_hands)
                playing.apply(move)
        yield self.now
