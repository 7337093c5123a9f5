"""What runs scripts: their flat code, and the stack of all that is half done."""
