"""Read a download, and find each file's student and lesson."""
