"""This package writes battles to disk, and reads and checks them."""
