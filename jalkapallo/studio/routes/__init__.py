"""Every request that a page can make. A route gives JSON data, or a response of its own."""
