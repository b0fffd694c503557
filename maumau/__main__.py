"""`python -m maumau`."""

from maumau.cli import main

raise SystemExit(main())
