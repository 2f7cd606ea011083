/* The public field API. Its element is an hc_field_cell, which the units read in place. */
#include "highcurve/field.h"

#include <string.h>

#include "api/scoped.h"
#include "api/select.h"
#include "base/secret.h"
#include "dispatch/dispatch.h"
#include "scheme/outcome.h"

typedef hc_field_cell cell;

static const hc_field_ops *unit(hc_slot slot, size_t count) {
    return hc_unit_for_count(hc_dispatch_now(), slot, count);
}

HC_OUTLINE highcurve_status decode(void *r, const uint8_t *bytes, const hc_prime *prime) {
    cell element = {{{0}}, {0}};
    if (!hc_declassify_mask(hc_element_decode(&element.value, bytes, prime))) {
        memset(r, 0, sizeof element);
        return HIGHCURVE_BAD_ARGUMENT;
    }
    memcpy(r, &element, sizeof element);
    return HIGHCURVE_OK;
}

HC_OUTLINE int equal(const uint64_t *a, const uint64_t *b) {
    uint64_t difference = 0;
    for (int i = 0; i < HC_ELEMENT_WORDS; i++)
        difference |= a[i] ^ b[i];
    return (int)(hc_mask_zero(difference) & 1);
}

static void apply(hc_slot slot, hc_field_operation operation, void *r, const void *a, const void *b,
                  size_t count) {
    /* A sum is cheaper than the way into vector lanes and back. */
    const bool lanes = count > 1 && (operation == HC_FIELD_MUL || operation == HC_FIELD_SQUARE);
    HC_SCOPED(lanes ? HC_STACK_MAP : HC_STACK_SMALL,
              unit(slot, lanes ? count : 1)->apply(operation, r, a, b, count));
}

HC_OUTLINE void invert(hc_slot slot, cell *r, const cell *a, size_t count) {
    for (size_t first = 0; first < count; first += HC_GROUP) {
        const size_t items = count - first < HC_GROUP ? count - first : HC_GROUP;
        unit(slot, 1)->invert(r + first, a + first, items); /* lanes would need an inversion each */
    }
}

HC_OUTLINE highcurve_status root(hc_slot slot, cell *r, const cell *a, size_t count,
                                 highcurve_status *results) {
    hc_outcome outcome = {results, HIGHCURVE_OK};
    for (size_t first = 0; first < count; first += HC_GROUP) {
        const size_t items = count - first < HC_GROUP ? count - first : HC_GROUP;
        uint32_t squares = unit(slot, items)->sqrt(r + first, a + first, items);
        hc_declassify(&squares, sizeof squares);
        for (size_t i = 0; i < items; i++)
            hc_outcome_add(&outcome, squares >> i & 1 ? HIGHCURVE_OK : HIGHCURVE_NO_SOLUTION);
    }
    return outcome.first_failure;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_BINARY(T, name, SLOT, OPERATION)                                                    \
    void T##_##name(T *r, const T *a, const T *b) {                                                \
        apply(SLOT, OPERATION, r, a, b, 1);                                                        \
    }                                                                                              \
    void T##_##name##_batch(T *r, const T *a, const T *b, size_t count) {                          \
        apply(SLOT, OPERATION, r, a, b, count);                                                    \
    }

#define DEFINE_FIELD(T, BYTES, prime, SLOT)                                                        \
    _Static_assert(sizeof(T) == sizeof(cell), "arrays of either have one stride");                 \
    DEFINE_BINARY(T, add, SLOT, HC_FIELD_ADD)                                                      \
    DEFINE_BINARY(T, sub, SLOT, HC_FIELD_SUB)                                                      \
    DEFINE_BINARY(T, mul, SLOT, HC_FIELD_MUL)                                                      \
                                                                                                   \
    highcurve_status T##_decode(T *r, const uint8_t bytes[BYTES]) {                                \
        HC_RETURN_SCOPED(HC_STACK_SMALL, decode(r, bytes, &prime));                                \
    }                                                                                              \
    void T##_encode(uint8_t bytes[BYTES], const T *a) {                                            \
        HC_SCOPED(HC_STACK_SMALL, hc_element_encode(bytes, (const hc_element *)a, &prime));        \
    }                                                                                              \
    void T##_square(T *r, const T *a) {                                                            \
        apply(SLOT, HC_FIELD_SQUARE, r, a, a, 1);                                                  \
    }                                                                                              \
    void T##_square_batch(T *r, const T *a, size_t count) {                                        \
        apply(SLOT, HC_FIELD_SQUARE, r, a, a, count);                                              \
    }                                                                                              \
    void T##_invert(T *r, const T *a) {                                                            \
        T##_invert_batch(r, a, 1);                                                                 \
    }                                                                                              \
    void T##_invert_batch(T *r, const T *a, size_t count) {                                        \
        HC_SCOPED(HC_STACK_CALL, invert(SLOT, (cell *)r, (const cell *)a, count));                 \
    }                                                                                              \
    highcurve_status T##_sqrt(T *r, const T *a) {                                                  \
        return T##_sqrt_batch(r, a, 1, NULL);                                                      \
    }                                                                                              \
    highcurve_status T##_sqrt_batch(T *r, const T *a, size_t count, highcurve_status *results) {   \
        HC_RETURN_SCOPED(HC_STACK_CALL, root(SLOT, (cell *)r, (const cell *)a, count, results));   \
    }                                                                                              \
    int T##_equal(const T *a, const T *b) {                                                        \
        HC_RETURN_SCOPED(HC_STACK_SMALL, equal(a->opaque, b->opaque));                             \
    }                                                                                              \
    void T##_select(T *r, int condition, const T *a, const T *b) {                                 \
        hc_select_words(r->opaque, condition, a->opaque, b->opaque, HC_COUNT(r->opaque));          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_FIELD(highcurve_field_p448, HIGHCURVE_FIELD_P448_BYTES, hc_prime_448, HC_SLOT_FIELD448)
DEFINE_FIELD(highcurve_field_p521, HIGHCURVE_FIELD_P521_BYTES, hc_prime_521, HC_SLOT_FIELD521)
DEFINE_FIELD(highcurve_field_p25519, HIGHCURVE_FIELD_P25519_BYTES, hc_prime_25519,
             HC_SLOT_FIELD25519)
