"""Products of one element by a fixed one, with the limbs of the result spread over the lanes.

A ladder step has two such products, by the curve's constant and by the input point. Each lane has
a run of the limbs, so that most carries stay within it.
"""

from ..kernels import MATRIX_LANE, Scaling
from ..limbs import Form, matrix_of
from ..program import Op, Program
from ..target import FMA
from .carries import Layout
from .columns import Column
from .convert import as_double
from .factors import Operand, limbs_at
from .fields import Field

# The lane that `scale` multiplies by the small constant: VECTOR_SMALL_LANE.
SMALL_LANE = 2


def scale_and_prepare(field: Field) -> tuple[Program, Program, Scaling]:
    scale = Program(
        FMA,
        field.name,
        "scale",
        ("r", "a", "m"),
        f"Two spread elements: lane {SMALL_LANE} of a times m[0], which is below 2^20, and lane "
        f"{MATRIX_LANE} times the matrix from m[1] on.",
    )
    layout, rows = Layout(scale, field, field.slots), limbs_at(scale, field, "a")
    # A lane with no limb repeats the first.
    slots = [[slot[0] or 0 if limb is None else limb for limb in slot] for slot in field.slots]

    # The vectors of the matrix, as the form in each lane.
    entries: list[list[Form]] = []
    matrix, columns = matrix_of(field), [Column.zero(scale)] * len(slots)
    for j, row in enumerate(rows):
        factor = scale.emit(Op.SPLAT64, row, number=MATRIX_LANE)
        for k, slot in enumerate(slots):
            entry = [matrix[i][j] for i in slot]
            entries += [] if entry in entries else [entry]
            columns[k] = columns[k].plus_product(factor, scale.input("m", 1 + entries.index(entry)))
    layout.store(layout.carried(layout.merged(columns)), len(slots))

    # These go last, and fill the time that the carries above must wait.
    lanes = [scale.emit(Op.SPLAT64, row, number=SMALL_LANE) for row in rows]
    small = [scale.anchor(scale.by_lane([lanes[i] for i in slot])) for slot in slots]
    layout.store(layout.carried(small, as_double(scale, scale.input("m", 0))))

    summary = "The matrix for scale, from an element of magnitude 1 in every lane."
    prepare = Program(FMA, field.name, "prepare", ("m", "a"), summary)
    fixed = Operand.load(prepare, field, "a")
    for index, entry in enumerate(entries):
        prepare.anchor(prepare.store(index, prepare.by_lane(list(map(fixed.get, entry)))))
    return scale, prepare, Scaling(len(slots), len(entries))
