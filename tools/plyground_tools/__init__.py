"""The commands that work on notebook files: run, export, handout and grade."""
