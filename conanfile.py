"""The Conan 2 recipe: `conan create .`"""

import re
from pathlib import Path
from typing import Any

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class ColormatrixConan(ConanFile):  # type: ignore[misc]
    name = "colormatrix"
    description = "Recolours game art with colour matrices and masks: exact, fast and header-only"
    license = "MIT"
    topics = ("color", "image", "simd", "gamedev", "header-only")
    package_type = "header-library"
    settings: Any = "compiler"  # Conan replaces this with its own object
    exports_sources = "include/*", "LICENSE"
    no_copy_source = True

    def set_version(self) -> None:
        header = Path(self.recipe_folder, "include/colormatrix/version.hpp").read_text(encoding="utf-8")
        (self.version,) = re.findall(r'COLORMATRIX_VERSION "(.+)"', header)

    def validate(self) -> None:
        if self.settings.get_safe("compiler.cppstd"):
            check_min_cppstd(self, 17)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, str(Path(self.package_folder, "licenses")))

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
