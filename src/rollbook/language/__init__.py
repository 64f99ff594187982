"""What a pack's texts mean: tags, conditions, forms and blocks, and the tables that they are in."""
