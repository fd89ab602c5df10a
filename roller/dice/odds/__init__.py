"""The mathematics of exact odds. Nothing here is imported until odds are asked for."""
