"""Runs the examples as tests, with the substitutions of testdata/."""
import pathlib

lit_config.load_config(config, str(pathlib.Path(__file__).parent.parent / "testdata" / "lit.cfg.py"))
config.name = "examples"
config.suffixes = [".mlir", ".test"]  # a Fortran caller is built by its Makefile
