"""A move's steps, in words that can be read aloud."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardgame.storage import load_step
from campaigns.wording import Data, sentences
from rulebook.phrases import count, listing
from rulebook.under_the_sun.board import END, Effect, Square, special_squares
from rulebook.under_the_sun.state import Happened, Step, Trip


@dataclass(frozen=True)
class TripView:
    seat: int
    # Every square touched, beginning with the origin.
    path: list[int]
    flies: bool


@dataclass(frozen=True)
class StepView:
    kind: str
    seat: int
    text: str
    die: int | None
    picture: str | None
    trips: list[TripView]


def tell(data: Data) -> list[StepView]:
    """The steps in the data of one of the board game's events."""
    board = special_squares(gentle=data["gentle"])
    told = []
    for step in map(load_step, data["steps"]):
        square = board.get(step.square)
        text = _effect(step, square, data["names"]) or _words(step, data["names"])
        trips = [TripView(trip.seat + 1, trip.path, not trip.distance) for trip in step.trips]
        picture = square.picture if square else None
        die = step.die or None
        told.append(StepView(step.kind, step.seat + 1, sentences(text), die, picture, trips))
    return told


def _words(step: Step, names: Sequence[str]) -> str:
    name = names[step.seat]
    several = listing(names[seat] for seat in step.seats)
    to = step.trips[0].to if step.trips else 0
    if step.kind is Happened.THREW:
        return _throw(step, name)
    if step.kind is Happened.SWAPPED:
        other = names[step.trips[1].seat]
        return f"Poof! {name} swaps to {to}, and {other} to {step.square}"
    more = f", with {count(step.number, 'more turn')} to wait" if step.number else ""
    return {
        Happened.OPENED: f"{name} throws a {step.die} to see who begins",
        Happened.TIED: f"{several} are tied, so the youngest begins",
        Happened.BEGAN: f"{name} goes first!",
        Happened.WHIRLED: f"{name} throws a {step.die} and whirls away to {to}",
        Happened.ROLLED_BACK: f"{name} throws a {step.die} and rolls back to {to}",
        Happened.FREED: f"{name} waves goodbye to the Moon, and can play again",
        Happened.NOBODY_BEHIND: f"Nobody is there to swap with, so {name} stays",
        Happened.DECLINED: f"{name} stays to enjoy the sunshine",
        Happened.MISSED: f"{name} misses a turn{more}",
        Happened.MOON_MISSED: f"{name} is snoozing on the Moon",
        Happened.MOVED_ON: f"The wait is over, and {name} goes to {to}",
        Happened.DROPPED_OUT: f"{name} leaves the game. See you next time!",
        Happened.WON: f"{several} {'win' if len(step.seats) > 1 else 'wins'}. Hooray!",
    }[step.kind]


def _throw(step: Step, name: str) -> str:
    threw = f"{name} throws a {step.die}"
    if step.number != step.die:
        threw += f", which counts as {step.number},"
    if not step.trips:
        return f"{threw} and stays put"
    trip = step.trips[0]
    bounced = trip.origin + trip.distance > END
    return f"{threw} and {f'bounces off {END} back' if bounced else 'hops'} to {trip.to}"


def _effect(step: Step, square: Square | None, names: Sequence[str]) -> str:
    if step.kind is not Happened.SET_OFF or square is None:
        return ""
    name = names[step.seat]
    moved = listing(names[trip.seat] for trip in step.trips)
    gathered = f"{moved} {'go' if len(step.trips) > 1 else 'goes'} to {square.to}"
    onward = f", then go to {square.to}" if square.to else ""
    stay = f"for {square.amount} turns at most" if square.amount else "until a friend comes"
    fizz, dip = square.boosts or (0, 0)
    outcome = {
        Effect.MULTIPLY: f"{name} throws again, to fly to {square.amount} times the throw",
        Effect.GATHER: gathered if moved else "Nobody else needs to move",
        Effect.AGAIN: f"{name} may throw again",
        Effect.WAIT: f"{name} will miss {count(square.amount, 'turn')}{onward}",
        Effect.MOON: f"{name} stays {stay}",
        Effect.SWAP: f"{name} looks for someone behind to swap with",
        Effect.JUMP: f"{name} goes back to {square.to}",
        Effect.REWIND: f"{name} throws again, to see how far",
        Effect.RECOIL: f"It blows {_places(step.trips, names)}" if moved else "Nobody budges",
        Effect.LEAP: f"{name} springs forward to {step.square + square.amount}",
        Effect.BOOST: f"{name} adds {fizz} to the next throw, and takes {-dip} off the one after",
        Effect.HALVE: f"{name}’s next throw is halved",
    }[square.effect]
    return f"{square.tale} {outcome}"


def _places(trips: Sequence[Trip], names: Sequence[str]) -> str:
    return listing(f"{names[trip.seat]} to {trip.to}" for trip in trips)
