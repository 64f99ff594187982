"""What houses, ships and starships share: rooms that lie wall to wall. Lengths are in squares until a `Frame` has them."""
