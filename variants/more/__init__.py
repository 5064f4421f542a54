"""Variants whose names were free in the first release. A package that took one of them wins."""
