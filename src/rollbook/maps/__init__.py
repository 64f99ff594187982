"""Maps: where the places of a list lie, the ways between them, and the drawing of that in ink."""
