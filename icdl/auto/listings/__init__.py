"""The records of a listing, such as a shop's category or a page of search results."""
