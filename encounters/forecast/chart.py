"""The bars of the little chart of rounds."""

from dataclasses import dataclass

from encounters.forecast.simulation import Forecast

WIDTH, HEIGHT = 300, 56
MOST_BARS = 30
FEWEST_ROUNDS = 8
SHOWN_SHARE = 0.99
GAP = 1.5


@dataclass(frozen=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    first: int
    last: int
    share: float
    median: bool


@dataclass(frozen=True)
class Chart:
    """The last bar takes in the long tail, and the fights that hit the bound."""

    bars: list[Bar]
    last_round: int
    width: int = WIDTH
    height: int = HEIGHT


def chart_of(forecast: Forecast) -> Chart:
    shares = [*forecast.rounds[1:], *[0.0] * forecast.round_limit][: forecast.round_limit]
    shares[-1] += forecast.unfinished
    rounds = FEWEST_ROUNDS
    while rounds < len(shares) and sum(shares[:rounds]) < SHOWN_SHARE:
        rounds += 1
    span = -(-rounds // MOST_BARS)
    starts = range(0, rounds, span)
    ends = [*starts[1:], len(shares)]
    heights = [sum(shares[start:end]) for start, end in zip(starts, ends, strict=True)]
    pitch, tallest = WIDTH / len(starts), max(heights) or 1
    bars = [
        Bar(
            x=round(place * pitch + GAP / 2, 1),
            y=round(HEIGHT * (1 - share / tallest), 1),
            width=round(pitch - GAP, 1),
            height=round(HEIGHT * share / tallest, 1),
            first=start + 1,
            last=end,
            share=share,
            median=start < forecast.median_rounds <= end,
        )
        for place, (start, end, share) in enumerate(zip(starts, ends, heights, strict=True))
    ]
    return Chart(bars, starts[-1] + 1)
