#!/usr/bin/env python
from sitrep.cli import main

if __name__ == "__main__":
    main()
