"""Hoppe et al. (2020): how the order of marker and noun affects what is learned."""
