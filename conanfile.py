"""The Conan 2 recipe."""

import os
from typing import Any

from conan import ConanFile
from conan.tools import files

required_conan_version = ">=2.0"


class ColormatrixConan(ConanFile):  # type: ignore[misc]
    name = "colormatrix"
    description = "Recolours game art with colour matrices and masks: exact, fast and header-only"
    license = "MIT"
    topics = ("color", "image", "simd", "gamedev", "header-only")
    package_type = "header-library"
    settings: Any = "os", "arch", "compiler", "build_type"  # Conan replaces this with its own object
    no_copy_source = True
    # BEGIN SOURCE: cmake/release.cmake puts the download of an archive here
    exports_sources = "include/*", "compiled/*", "LICENSE"

    def set_version(self) -> None:
        header = files.load(self, os.path.join(self.recipe_folder, "include/colormatrix/version.hpp"))
        self.version = header.split('"')[1]
    # END SOURCE

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        files.copy(self, "include/*", self.source_folder, self.package_folder)
        files.copy(self, "compiled/*", self.source_folder, os.path.join(self.package_folder, "res"))
        files.copy(self, "LICENSE", self.source_folder, os.path.join(self.package_folder, "licenses"))

    def package_info(self) -> None:
        # This module raises the consumer's standard to C++17, so a profile that defaults to C++14 needs no change.
        self.cpp_info.set_property("cmake_build_modules", [os.path.join("res", "compiled", "import.cmake")])
        self.cpp_info.builddirs = [os.path.join("res", "compiled")]
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
