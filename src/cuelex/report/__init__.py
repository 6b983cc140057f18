"""The findings of analyses, and the report made from them."""
