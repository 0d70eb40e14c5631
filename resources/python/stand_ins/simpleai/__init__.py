"""Stands in for the package simpleai."""
