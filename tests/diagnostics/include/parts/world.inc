layer world
