/* For weierstrass_multiples.h: the odd multiples over `fe4`, in three products each.
 *
 * (X, Y) is 2P and (x, y) the latest multiple, with the same Z. With H = x - X and S = Y - y, their
 * sum has x' = S^2 - X H^2 - x H^2 and Z' = Z H, at which 2P is X' = X H^2 and Y' = Y H^3. Then
 * y' + Y' = S H', for the next H. So each step's first product finishes the Y of the step before.
 */
#ifndef HC_CURVE_POINT_WEIERSTRASS4_MULTIPLES_H
#define HC_CURVE_POINT_WEIERSTRASS4_MULTIPLES_H

/* The table's spare lanes hold the ratios. */
#define CO_Z_RATIOS(count) 1

/* Sets table[i] to (x, y, H^2, H^3) of step i, and z to the Z after the last. */
HC_OUTLINE void co_z_steps(fe4 *table, unsigned count, fe *z, fe *ratios, const hc_affine *affine,
                           size_t lanes) {
    (void)ratios, (void)lanes;
    co_z_point twice, p;
    fe h, slope, one;
    fe_load(&p.x, &affine->x);
    fe_load(&p.y, &affine->y);
    co_z_double(&twice, &p, z, &slope);
    fe_sub(&h, &p.x, &twice.x);
    fe_set(&one, 1);

    fe4 xs, left, right, first, second; /* xs is (X, x, -, -) */
    fe4_load(&left, &h, &slope, &twice.y, z);
    fe4_load(&xs, &twice.x, &p.x, &one, &one);
    FE4_FOR_ROWS(i) {
        fe4_set_row(&right, i, ROW_BLEND(fe4_lane(&left, i, 0), fe4_row(&xs, i), 0, 0, 1, 0));
    }
    for (unsigned step = 0; step < count; step++) {
        fe4_mul(&first, &left, &right); /* (H^2, y + Y, Y, Z') */
        FE4_FOR_ROWS(i) {
            const row4 y = row_sub(fe4_lane(&first, i, 1), fe4_lane(&first, i, 2));
            const row4 s = row_sub(fe4_lane(&first, i, 2), y), hh = fe4_lane(&first, i, 0);
            fe4_set_row(&left, i, ROW_BLEND(fe4_row(&xs, i), s, 0, 0, 1, 1));
            fe4_set_row(&right, i, ROW_BLEND(hh, s, 0, 0, 1, 1));
            const row4 xy = ROW_BLEND(fe4_lane(&xs, i, 1), y, 0, 1, 0, 0);
            fe4_set_row(&table[step], i, ROW_BLEND(xy, hh, 0, 0, 1, 1));
        }
        fe4_mul(&second, &left, &right); /* (X', x H^2, S^2, -) */
        FE4_FOR_ROWS(i) {
            const row4 own = fe4_lane(&second, i, 0), other = fe4_lane(&second, i, 1);
            const row4 x = row_sub(row_sub(fe4_lane(&second, i, 2), own), other);
            const row4 next_h = row_sub(x, own), hhh = row_sub(other, own);
            const row4 hs = ROW_BLEND(next_h, fe4_lane(&left, i, 2), 0, 1, 0, 0);
            fe4_set_row(&table[step], i, ROW_BLEND(fe4_row(&table[step], i), hhh, 0, 0, 0, 1));
            fe4_set_row(&xs, i, ROW_BLEND(own, x, 0, 1, 0, 0));
            fe4_set_row(&left, i, ROW_BLEND(hs, fe4_row(&first, i), 0, 0, 1, 1));
            fe4_set_row(&right, i, ROW_BLEND(next_h, hhh, 0, 0, 1, 0));
        }
    }
    fe4_store(NULL, NULL, NULL, z, &first);
}

/* Going back, each product makes one multiple affine, and 1 / Z^2 and 2 / Z^3 for the next. */
HC_OUTLINE void co_z_to_affine(addend *table, unsigned count, const fe *inverse, const fe *ratios) {
    fe z, zz, one, zero;
    (void)ratios;
    fe_sqr(&zz, inverse);
    fe_mul(&z, inverse, &zz);
    fe_add(&z, &z, &z);
    fe_set(&one, 1);
    fe_set(&zero, 0);

    fe4 start, left, right, product;
    fe4_load(&start, &one, &zero, &zz, &z);
    product = start;
    for (unsigned k = count + 1; k-- > 0;) {
        const fe4 *multiple = &table[k < count ? k : 0], *before = &table[k > 0 ? k - 1 : 0];
        FE4_FOR_ROWS(i) {
            fe4_set_row(&left, i, ROW_BLEND(fe4_row(multiple, i), fe4_row(before, i), 0, 0, 1, 1));
            fe4_set_row(&right, i, ROW_PICK(fe4_row(&product, i), 2, 3, 2, 3));
        }
        fe4_mul(&product, &left, &right);
        for (int i = 0; k < count && i < FE4_ROWS; i++) {
            const row4 ones = ROW_PICK(fe4_row(&start, i), 0, 1, 0, 1);
            fe4_set_row(&table[k], i, ROW_BLEND(fe4_row(&product, i), ones, 0, 0, 1, 1));
        }
    }
}

#endif
