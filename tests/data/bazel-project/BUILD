load(":files.bzl", "files")

files(name = "files")
