"""What `ifma` and `fma` share. Their limbs have over 40 bits, and lie one to a lane. A product of
two limbs is too long for a lane, so a column keeps its low and its high part in separate sums."""
