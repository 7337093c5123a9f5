"""What people look at: commentary, card faces, print files and pages."""
