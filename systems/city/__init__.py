"""The rules of the square grid."""
