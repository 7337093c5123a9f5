"""The printing press: typst sets the faces, and each kind of output lays them out."""
