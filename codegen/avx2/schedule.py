"""Puts a program in order.

The description fixes the order of the multiplications, block by block, as that decides how many
registers are needed. What feeds them goes as late as it can, and what follows from them as early.
The processor reorders the rest: it sees about a hundred instructions ahead.
"""

from .program import LEAVES, Op, Program, Value

# How many multiplications ahead of its use a factor is made, as it may pass through memory.
LEAD = 4
# How many multiplications a step of a carry chain waits, so that the chain fills no queue.
LAG = 1


def schedule(program: Program) -> list[Value]:
    """The instructions that the stores need."""
    needed = {value for value in program.values if value.op is Op.STORE}
    for value in reversed(program.values):
        if value in needed:
            needed.update(value.args)
    values = [value for value in program.values if value in needed and value.op not in LEAVES]

    time: dict[Value, float] = {value: i for i, value in enumerate(program.anchors)}
    for value in values:
        earlier = [time[arg] for arg in value.args if arg in time]
        if earlier and value not in time:
            time[value] = max(earlier) + (LAG if value.op is Op.RIGHT else 0)

    following = set(time)
    for value in reversed(values):
        for arg in value.args:
            if arg not in following:
                due = time[value] - (LEAD if arg.op in (Op.ADD32, Op.SUB32) else 0)
                time[arg] = min(time.get(arg, due), due)
    return sorted(values, key=lambda value: (time[value], value.serial))
