"""YAML and JSON files: finding, reading, checking against the schemas, and writing."""
