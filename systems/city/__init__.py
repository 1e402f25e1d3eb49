"""These are the rules of the square grid."""
