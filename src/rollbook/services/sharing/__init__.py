"""What a site or a link carries of the user's packs: what they need, and nothing else."""
