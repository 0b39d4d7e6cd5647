"""`python -m helpers` is the `course` command."""

from helpers.cli import main

raise SystemExit(main())
