"""Cards and variants, as frozen values."""
