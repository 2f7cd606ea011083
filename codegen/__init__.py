"""Generators of the committed tables and kernels. Run `python3 -m codegen` from the root."""
