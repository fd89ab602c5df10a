"""The steps that make what is not a page: the engine, the scripts, the indexes."""
