"""A reader for each format. Documents and sheets give neutral blocks; formats that know their own tables give drafts."""
