"""Classes, fields and the signatures of functions."""
