"""All that is drawn in a browser, and the hosts that carry it there."""
