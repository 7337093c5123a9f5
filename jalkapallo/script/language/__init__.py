"""The forms of English and Finnish words, by tables and endings."""
