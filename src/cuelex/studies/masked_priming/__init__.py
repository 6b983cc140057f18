"""Milin et al. (2017), sections 4 and 5: does corner prime corn more than cornea does?"""
