"""Three-way merges of a project, member by member."""
