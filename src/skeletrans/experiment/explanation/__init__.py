"""Which static features of the source go with failed translations."""
