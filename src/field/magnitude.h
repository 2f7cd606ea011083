/* Magnitude tracking for field.h. Outside the checking build it compiles to nothing. */
#ifndef HC_FIELD_MAGNITUDE_H
#define HC_FIELD_MAGNITUDE_H

#ifdef HC_CHECK

/* Asserts that a has at most this magnitude, and gives the one that it has. */
HC_OUTLINE int fe_require(const fe *a, int limit) {
    HC_ASSERT(a->magnitude >= 1 && a->magnitude <= limit);
    return a->magnitude;
}

/* Records the magnitude of a result, and asserts that its limbs bear it out. */
HC_OUTLINE void fe_ensure(fe *r, int magnitude) {
    HC_ASSERT(magnitude <= FE_CAPACITY);
    r->magnitude = magnitude;
    fe_limb limbs[sizeof(fe_limbs) / sizeof(fe_limb)];
    memcpy(limbs, &r->limbs, sizeof limbs);
    for (int lane = 0; lane < FE_LANES; lane++) {
        for (int i = 0; i < FE_LIMBS; i++) {
            const fe_limb least = (fe_limb)FE_LIMB_MIN(i, magnitude);
            const fe_limb most = (fe_limb)FE_LIMB_MAX(i, magnitude);
            const fe_limb limb = limbs[FE_LIMB_INDEX(i, lane)];
            HC_ASSERT(limb >= least && limb <= most);
        }
    }
}

#else

HC_INLINE int fe_require(const fe *a, int limit) {
    (void)a;
    return limit;
}

HC_INLINE void fe_ensure(fe *r, int magnitude) {
    (void)r;
    (void)magnitude;
}

#endif

#endif
