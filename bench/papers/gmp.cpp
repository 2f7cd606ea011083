// GMP's modular product, the yardstick for 2^521 - 1.
#include "peer.hpp"

#include <gmp.h>

namespace bench {
namespace {

class Product {
  public:
    Product() {
        const Bytes bytes = filler(130);
        mpz_inits(p, x, y, wide, nullptr);
        mpz_setbit(p, 521);
        mpz_sub_ui(p, p, 1);
        mpz_import(x, 65, 1, 1, 0, 0, bytes.data());
        mpz_import(y, 65, 1, 1, 0, 0, bytes.data() + 65);
    }
    Product(const Product &) = delete;
    Product &operator=(const Product &) = delete;
    ~Product() {
        mpz_clears(p, x, y, wide, nullptr);
    }

    void repeat(size_t calls) {
        for (size_t i = 0; i < calls; i++) {
            mpz_mul(wide, x, y);
            mpz_tdiv_r(x, wide, p);
        }
    }

  private:
    mpz_t p, x, y, wide;
};

Workload multiply() {
    return {[product = std::make_shared<Product>()](size_t calls) { product->repeat(calls); },
            nullptr};
}

const RegisteredPeer peer("GMP", gmp_version, {{"multiply_521", multiply}});

} // namespace
} // namespace bench
