"""The rules at work on a scratch copy of a game. It trusts its caller; `moves` checks."""

from dataclasses import replace
from typing import Any

from rulebook.under_the_sun.board import END, START, Effect, Square, special_squares, walk
from rulebook.under_the_sun.state import Awaited, Game, Happened, Player, Step, Trip


class Play:
    def __init__(self, game: Game) -> None:
        self.gentle = game.gentle
        self.board = special_squares(gentle=game.gentle)
        self.players = list(game.players)
        # Apart from the players until the end, since simulations change them so often.
        self.squares = [player.square for player in game.players]
        self.seat = game.current or 0
        self.waiting_for = game.waiting_for
        self.may_decline = game.may_decline
        self.winners = game.winners
        self.steps: list[Step] = []

    def result(self) -> Game:
        placed = zip(self.players, self.squares, strict=True)
        players = tuple(replace(player, square=square) for player, square in placed)
        current = None if self.waiting_for in (None, Awaited.YOUNGEST) else self.seat
        return Game(players, current, self.waiting_for, self.gentle, self.may_decline, self.winners)

    def playing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.dropped_out]

    def behind(self) -> list[int]:
        return [seat for seat in self._movable() if self.squares[seat] < self.squares[self.seat]]

    def highest_openers(self) -> list[int]:
        best = max(self.players[seat].opening or 0 for seat in self.playing())
        return [seat for seat in self.playing() if self.players[seat].opening == best]

    def throw(self, die: int) -> None:
        if self.waiting_for is Awaited.THROW:
            self._advance(die)
        elif self.waiting_for is Awaited.OPENING:
            self._change(self.seat, opening=die)
            self._tell(Happened.OPENED, die=die)
            self._go_on_opening()
        else:
            here = self.squares[self.seat]
            if self.waiting_for is Awaited.DISCORD:
                kind, trip = Happened.WHIRLED, self._fly(self.seat, die * self.board[here].amount)
            else:
                kind, trip = Happened.ROLLED_BACK, self._walk(self.seat, -die)
            self._tell(kind, square=here, die=die, trips=(trip,))
            self._land()

    def begin(self, seat: int) -> None:
        self.seat, self.waiting_for = seat, Awaited.THROW
        self._tell(Happened.BEGAN)

    def swap(self, other: int) -> None:
        here, there = self.squares[self.seat], self.squares[other]
        trips = (self._fly(self.seat, there), self._fly(other, here))
        self._tell(Happened.SWAPPED, square=here, trips=trips)
        self._pass_on()

    def decline(self) -> None:
        self._tell(Happened.DECLINED)
        self._pass_on()

    def drop_out(self, seat: int) -> None:
        self.players[seat] = Player(self.players[seat].name, dropped_out=True)
        self._tell(Happened.DROPPED_OUT, seat)
        if len(self.playing()) == 1:
            self._win(self.playing())
        elif self.waiting_for in (Awaited.OPENING, Awaited.YOUNGEST):
            self._go_on_opening()
        elif seat == self.seat or (self.waiting_for is Awaited.SWAP and not self._offer_swap()):
            self._pass_on()

    def _go_on_opening(self) -> None:
        if yet_to_throw := [seat for seat in self.playing() if not self.players[seat].opening]:
            self.seat = yet_to_throw[0]
        elif len(highest := self.highest_openers()) == 1:
            self.begin(highest[0])
        else:
            self.waiting_for = Awaited.YOUNGEST
            self._tell(Happened.TIED, seats=tuple(highest))

    def _advance(self, die: int) -> None:
        player, distance = self.players[self.seat], die
        self.may_decline = False
        if player.boosts or player.halved:
            distance = max(die + sum(player.boosts[:1]), 0) // (2 if player.halved else 1)
            self._change(self.seat, boosts=player.boosts[1:], halved=False)
        trips = (self._walk(self.seat, distance),) if distance else ()
        self._tell(Happened.THREW, die=die, number=distance, trips=trips)
        if distance:
            self._land()
        else:
            self._pass_on()

    def _land(self) -> None:
        """Set off the square on which the token has come to rest."""
        here = self.squares[self.seat]
        square = self.board.get(here)
        if square is None:
            self._pass_on()
        elif square.effect is Effect.WIN:
            self._win([self.seat])
        else:
            self._tell(Happened.SET_OFF, square=here, trips=self._trips_for(square))
            self._follow(square)

    def _trips_for(self, square: Square) -> tuple[Trip, ...]:
        match square.effect:
            case Effect.JUMP:
                return (self._fly(self.seat, square.to),)
            case Effect.LEAP:
                return (self._walk(self.seat, square.amount),)
            case Effect.GATHER:
                away = [seat for seat in self._movable() if self.squares[seat] != square.to]
                return tuple(self._fly(seat, square.to) for seat in away)
            case Effect.RECOIL:
                here = self.squares[self.seat]
                gaps = {seat: self.squares[seat] - here for seat in self._movable()}
                return tuple(
                    self._walk(seat, square.amount if gap > 0 else -square.amount)
                    for seat, gap in gaps.items()
                    if gap and self.squares[seat] > START
                )
        return ()

    def _follow(self, square: Square) -> None:
        match square.effect:
            case Effect.AGAIN:
                self.waiting_for, self.may_decline = Awaited.THROW, True
            case Effect.JUMP | Effect.LEAP:
                self._land()
            case Effect.MULTIPLY:
                self.waiting_for = Awaited.DISCORD
            case Effect.REWIND:
                self.waiting_for = Awaited.WIND
            case Effect.SWAP:
                if not self._offer_swap():
                    self._pass_on()
            case Effect.RECOIL if END in self.squares:
                self._win([seat for seat, place in enumerate(self.squares) if place == END])
            case _:
                self._mark(square)
                self._pass_on()

    def _mark(self, square: Square) -> None:
        """Leave with the player whatever the square does to their coming turns."""
        match square.effect:
            case Effect.WAIT:
                self._change(self.seat, skips=square.amount, bound_for=square.to)
            case Effect.BOOST:
                self._change(self.seat, boosts=square.boosts)
            case Effect.HALVE:
                self._change(self.seat, halved=True)
            case Effect.MOON:
                for seat, player in enumerate(self.players):
                    if player.on_moon:
                        self._free(seat)
                self._change(self.seat, on_moon=True, moon_turns=square.amount)

    def _offer_swap(self) -> bool:
        if self.behind():
            self.waiting_for = Awaited.SWAP
            return True
        self._tell(Happened.NOBODY_BEHIND, square=self.squares[self.seat])
        return False

    def _pass_on(self) -> None:
        """Count off missed turns until someone has something to do."""
        self.waiting_for, self.may_decline = Awaited.THROW, False
        while True:
            self.seat = (self.seat + 1) % len(self.players)
            player = self.players[self.seat]
            if player.on_moon:
                self._miss_on_moon(player.moon_turns)
            elif player.skips:
                self._change(self.seat, skips=player.skips - 1)
                self._tell(Happened.MISSED, number=player.skips - 1)
                if player.skips == 1 and player.bound_for:
                    here = self.squares[self.seat]
                    trip = self._fly(self.seat, player.bound_for)
                    self._tell(Happened.MOVED_ON, square=here, trips=(trip,))
                    self._land()
                    return
            elif not player.dropped_out:
                return

    def _miss_on_moon(self, turns: int) -> None:
        self._tell(Happened.MOON_MISSED, square=self.squares[self.seat])
        if turns == 1:
            self._free(self.seat)
        elif turns:
            self._change(self.seat, moon_turns=turns - 1)

    def _free(self, seat: int) -> None:
        self._change(seat, on_moon=False, moon_turns=0)
        self._tell(Happened.FREED, seat, square=self.squares[seat])

    def _win(self, seats: list[int]) -> None:
        self.winners, self.waiting_for, self.may_decline = tuple(seats), None, False
        self._tell(Happened.WON, seats[0], square=self.squares[seats[0]], seats=self.winners)

    def _movable(self) -> list[int]:
        return [seat for seat in self.playing() if not self.players[seat].on_moon]

    def _walk(self, seat: int, distance: int) -> Trip:
        return self._fly(seat, walk(self.squares[seat], distance), distance)

    def _fly(self, seat: int, to: int, distance: int = 0) -> Trip:
        origin, self.squares[seat] = self.squares[seat], to
        if self.players[seat].bound_for:
            self._change(seat, bound_for=0)
        return Trip(seat, origin, to, distance)

    def _change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def _tell(self, kind: Happened, seat: int | None = None, **facts: Any) -> None:
        self.steps.append(Step(kind, self.seat if seat is None else seat, **facts))
