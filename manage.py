#!/usr/bin/env python
from wasteland.cli import main

if __name__ == "__main__":
    main()
