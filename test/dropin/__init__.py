"""Tests of the drop-ins with real programs. ctest runs each module."""
