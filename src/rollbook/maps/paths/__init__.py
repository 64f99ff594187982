"""What trails and streets share: where places stand, which are joined, and the furniture of the sheet."""
