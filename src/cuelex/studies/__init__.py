"""What is particular to one study. Studies do not import each other."""
