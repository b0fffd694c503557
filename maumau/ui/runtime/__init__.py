"""What every page runs on: the tab, the visit, actions and storage."""
