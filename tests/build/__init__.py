"""A regular package, so that an installed `build` cannot take its place."""
