"""`python -m jalkapallo`."""

from jalkapallo.cli.main import main

if __name__ == "__main__":
    main()
