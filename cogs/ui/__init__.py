"""What all the games share: replies, errors, escaping, paging and Discord's limits."""
