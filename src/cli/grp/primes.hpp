// Generalised repunits as ordinary numbers: their size, their primality, and the search for them.
#pragma once

#include <highcurve/grp.h>

#include <functional>
#include <string>

namespace cli::grp {

using Parameters = highcurve_grp_parameters;

// These take parameters that are stable.
int bits_of(const Parameters &parameters);
std::string modulus_hex(const Parameters &parameters);
bool is_prime(const Parameters &parameters);

struct SearchListener {
    std::function<bool(const Parameters &)> found; // false ends the search
    std::function<void(double fraction)> progress;
};

// Reports each cofactor, in rising order and up to that of `family`, that gives a prime of exactly
// `bits` bits.
void search(const Parameters &family, int bits, const SearchListener &listener);

} // namespace cli::grp
