"""Shared tables and classes: all that the server keeps."""
