"""These modules draw the marks that damage/ works out, and keep street furniture from blocking the lens."""
