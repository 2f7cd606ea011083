"""Puts a program in order.

The description fixes the order of the multiplications, block by block, as that decides how many
registers are needed. What feeds them goes a little ahead, and what follows from them a little
behind. A list scheduler then fills the gaps that latencies leave. The processor would do that too,
but it binds each instruction to a port early, and does so badly while many are waiting.
"""

from .program import FETCHES, LEAVES, PRODUCTS, Op, Program, Value

SHIFTS = (Op.RIGHT, Op.RIGHT_SIGNED)
# What makes a factor of 32 bits or a double, and one of 52 bits.
NARROW_FACTORS = (Op.ADD32, Op.SUB32, Op.MUL, Op.FADD, Op.FSUB, Op.FMUL)
WIDE_FACTORS = (Op.ADD64, Op.SUB64, Op.MUL_LOW)


def _needed(program: Program) -> list[Value]:
    needed = {value for value in program.values if value.op is Op.STORE}
    for value in reversed(program.values):
        if value in needed:
            needed.update(value.args)
    return [value for value in program.values if value in needed and value.op not in LEAVES]


def _around_anchors(program: Program, values: list[Value]) -> list[Value]:
    tuning = program.tuning
    time = {value: i for i, value in enumerate(program.anchors)}
    for value in values:
        earlier = [
            time[arg] + (tuning.product_lag if arg.op in PRODUCTS else 0)
            for arg in value.args
            if arg in time
        ]
        if value in time:  # an anchor waits for the sum that it adds to
            time[value] = max([time[value], *(time[arg] for arg in value.args if arg in time)])
        elif earlier:
            time[value] = max(earlier) + (tuning.carry_lag if value.op in SHIFTS else 0)

    following = set(time)
    factors = WIDE_FACTORS if program.target.evex else NARROW_FACTORS
    for value in reversed(values):
        for arg in value.args:
            if arg not in following:
                due = time[value] - (tuning.lead if arg.op in factors else 0)
                time[arg] = min(time.get(arg, due), due)
    return sorted(values, key=lambda value: (time[value], value.serial))


def schedule(program: Program) -> list[Value]:
    """The instructions that the stores need. Each is the first in the window that can start."""
    tuning = program.tuning
    latencies = dict.fromkeys(PRODUCTS, tuning.product_latency)
    latencies |= dict.fromkeys(FETCHES, tuning.fetch_latency)
    pending = _around_anchors(program, _needed(program))
    ready: dict[Value, float] = {value: 0 for value in program.values if value.op in LEAVES}
    order: list[Value] = []

    def start(value: Value) -> float:
        return max(len(order), *(ready.get(arg, float("inf")) for arg in value.args))

    while pending:
        value = min(pending[: tuning.window], key=start)
        pending.remove(value)
        ready[value] = start(value) + latencies.get(value.op, tuning.latency)
        order.append(value)
    return order
