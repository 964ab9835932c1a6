"""The release, for the libraries and for every package."""

VERSION = "0.1.0"
