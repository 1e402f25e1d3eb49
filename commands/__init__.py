"""Each file here holds a command of `matinee`. The picture is imported only when a command that draws is run."""
