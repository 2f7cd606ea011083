#include "field/gf251/lane128.h"

#define LEAF_BY_WORDS
typedef uint64_t leaf_word;
#include "field/gf251/leaf.h"

#include "curve/unit/bbe251_bitsliced.h"

const hc_bbe251_ops hc_generic64_bbe251_batch = BBE251_OPS(76);
