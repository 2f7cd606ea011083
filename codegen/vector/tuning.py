"""Written by `python3 -m codegen.vector.search`: the settings that it timed fastest."""

# ruff: noqa: E501
# fmt: off
from .settings import Tuning

TUNINGS: dict[str, Tuning] = {
    "hc_avx2_p25519_mul": Tuning(lead=0, product_lag=3, carry_lag=6, window=8, fetch_latency=12, fold=20),
    "hc_avx2_p25519_scale": Tuning(lead=16, carry_lag=0, window=20, fetch_latency=12, fold=40),
    "hc_avx2_p25519_sqr": Tuning(lead=12, product_lag=3, carry_lag=6, window=12, product_latency=4, latency=4, fold=40),
    "hc_avx2_p384_mul": Tuning(diagonals=False, lead=24, carry_lag=6, window=20, product_latency=4),
    "hc_avx2_p384_sqr": Tuning(diagonals=False, carry_lag=6),
    "hc_avx2_p448_mul": Tuning(band=3, product_lag=5, carry_lag=1, window=12, latency=4, fold=40),
    "hc_avx2_p448_scale": Tuning(band=3, diagonals=False, carry_lag=4),
    "hc_avx2_p448_sqr": Tuning(product_lag=5, carry_lag=0, window=20, fold=40, store_early=False),
    "hc_avx2_p448_sqr_twice_last": Tuning(lead=4, product_lag=5, product_latency=15, latency=4, store_early=False),
    "hc_avx2_p521_mul": Tuning(product_lag=5, carry_lag=4, window=12, latency=4, store_early=False),
    "hc_avx2_p521_scale": Tuning(lead=24, carry_lag=6, window=20, product_latency=15, fold=0),
    "hc_avx2_p521_sqr": Tuning(product_lag=4, carry_lag=1, latency=4, fold=40, store_early=False),
    "hc_avx2_p521_sqr_twice_last": Tuning(band=2, lead=2, product_lag=4, carry_lag=1, window=8, product_latency=4, fold=40, store_early=False),
    "hc_fma_p25519_mul": Tuning(band=2, fused=6, lead=0, product_lag=2, carry_lag=0, window=32, product_latency=4, fetch_latency=6, fold=40),
    "hc_fma_p25519_scale": Tuning(band=6, fused=4, lead=40, product_lag=3, carry_lag=6, window=32, latency=6, fold=40),
    "hc_fma_p25519_sqr": Tuning(band=12, fused=4, lead=0, product_lag=2, window=8, product_latency=4, fetch_latency=6, latency=6, fold=0),
    "hc_fma_p25519_sqr_twice_last": Tuning(band=6, diagonals=False, fused=6, lead=0, product_lag=2, carry_lag=6, window=64, product_latency=4, fold=40),
    "hc_fma_p521_mul": Tuning(band=8, diagonals=False, fused=6, lead=0, carry_lag=1, window=20, fetch_latency=12, fold=0),
    "hc_fma_p521_scale": Tuning(band=6, diagonals=False, fused=4, lead=4, product_lag=2, carry_lag=6, window=32, latency=6, fold=0, store_early=False),
    "hc_fma_p521_sqr": Tuning(band=4, fused=6, lead=4, carry_lag=6, window=64, product_latency=4, fetch_latency=6, fold=40),
    "hc_fma_p521_sqr_twice_last": Tuning(band=2, fused=6, lead=4, carry_lag=6, fetch_latency=12, latency=4, store_early=False),
    "hc_ifma_p25519_mul": Tuning(lead=4, window=12, product_latency=20, latency=6, fold=0),
    "hc_ifma_p25519_scale": Tuning(band=8, product_lag=12, carry_lag=1, product_latency=10, fetch_latency=12, fold=40),
    "hc_ifma_p25519_sqr": Tuning(band=3, product_lag=2, carry_lag=0, window=64, fetch_latency=12, latency=4),
    "hc_ifma_p384_mul": Tuning(product_lag=12, window=32, product_latency=20, fetch_latency=6, latency=6, store_early=False),
    "hc_ifma_p384_sqr": Tuning(carry_lag=6, window=64, product_latency=15, fetch_latency=12, latency=6, fold=0),
    "hc_ifma_p448_mul": Tuning(band=3, diagonals=False, lead=0, product_lag=2, carry_lag=6, window=8, product_latency=15, latency=4),
    "hc_ifma_p448_scale": Tuning(band=6, lead=12, product_lag=6, window=64, product_latency=10, latency=8),
    "hc_ifma_p448_sqr": Tuning(band=8, lead=0, product_lag=12, window=12, latency=4),
    "hc_ifma_p448_sqr_twice_last": Tuning(lead=4, product_lag=6),
    "hc_ifma_p521_mul": Tuning(band=2, product_lag=3, carry_lag=4, latency=4, fold=40),
    "hc_ifma_p521_scale": Tuning(band=4, lead=12, product_lag=12, window=20, product_latency=15, latency=8),
    "hc_ifma_p521_sqr": Tuning(band=4, diagonals=False, lead=24, carry_lag=1, window=20, product_latency=15, fold=40),
    "hc_ifma_p521_sqr_twice_last": Tuning(band=4, lead=0, carry_lag=1, window=32, product_latency=20, latency=4, fold=0),
}
