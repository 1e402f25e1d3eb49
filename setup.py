"""The repository's root is the package `matinee`, so setuptools has to be told how to find the packages inside it."""

from setuptools import find_packages, setup

setup(package_dir={"matinee": "."}, packages=["matinee", *(f"matinee.{name}" for name in find_packages())])
