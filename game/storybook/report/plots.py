"""The report's SVG. Only numbers go into it; names stand beside it in HTML."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from game.storybook.report.survey import Course, Rate, percentile

_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _MARGIN = 520, 290, 42, 28, 14
_MOST_TICKS = 9


def _whisker(rate: Rate, y: int) -> str:
    low, high = rate.interval
    return f'<line x1="{low:.1%}" x2="{high:.1%}" y1="{y}" y2="{y}"/>'


def _strip(shapes: str) -> str:
    rules = (f'<line class="rule" x1="{x}%" x2="{x}%" y2="36"/>' for x in range(0, 101, 25))
    return f'<svg class="strip" aria-hidden="true">{"".join(rules)}{shapes}</svg>'


def bar(rate: Rate) -> str:
    return _strip(f'<rect y="6" height="24" rx="4" width="{rate.share:.1%}"/>{_whisker(rate, 18)}')


def dots(having: Rate, lacking: Rate) -> str:
    return _strip(
        "".join(
            f'<g class="{style}">{_whisker(rate, y)}'
            f'<circle cx="{rate.share:.1%}" cy="{y}" r="5"/></g>'
            for style, rate, y in (("with", having, 11), ("without", lacking, 25))
            if rate.tries
        )
    )


def _ticks(low: int, high: int) -> range:
    """Round numbers, the first at or below `low` and the last at or above `high`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_TICKS >= high - low)
    return range(low // step * step, max(high, low + 1) + step, step)


def _mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()


def over_time(lines: Mapping[str, Course]) -> str:
    """A mean for each line, in a band that holds the middle half. A line's key is its style."""
    rows = {
        style: [
            (time, percentile(counts, 0.25), _mean(counts), percentile(counts, 0.75))
            for time, counts in sorted(course.items())
        ]
        for style, course in lines.items()
    }
    times = [time for line in rows.values() for time, *_ in line]
    values = [value for line in rows.values() for _, *three in line for value in three]
    first, last = min(times), max(*times, min(times) + 1)
    up = _ticks(int(min(0, *values) // 1), -int(-max(values) // 1))

    def x(time: float) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _MARGIN) * (time - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(_MARGIN + (_HEIGHT - _BOTTOM - _MARGIN) * (up[-1] - value) / (up[-1] - up[0]))

    shapes = [
        f'<path class="rule" d="M{_LEFT} {y(value)}H{x(last)}"/>'
        f'<text x="{_LEFT - 10}" y="{y(value) + 5}" text-anchor="end">{value}</text>'
        for value in up
    ]
    shapes += [
        f'<text x="{x(time)}" y="{_HEIGHT - 6}" text-anchor="middle">{time}</text>'
        for time in _ticks(first, last)
        if first <= time <= last
    ]
    for style, line in rows.items():
        edge = [(time, low) for time, low, _, _ in line] + [(row[0], row[3]) for row in line[::-1]]
        band = " ".join(f"{x(time)},{y(value)}" for time, value in edge)
        means = " ".join(f"{x(time)},{y(mean)}" for time, _, mean, _ in line)
        shapes.append(
            f'<g class="{style}"><polygon points="{band}"/><polyline points="{means}"/></g>'
        )
    return f'<svg class="plot" role="img" viewBox="0 0 {_WIDTH} {_HEIGHT}">{"".join(shapes)}</svg>'
