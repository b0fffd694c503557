"""What carries messages between a browser and its `Tab`. Nothing else knows a host."""
