"""The small examples with which Milin et al. (2017) and Baayen & Smolka (2020) explain NDL."""
