# Makes the source archive of the last commit, and a vcpkg port and a Conan recipe that have its checksum:
#
#     cmake [-D URL=https://.../colormatrix-VERSION.tar.gz -D HOMEPAGE=https://...] [-D OUTPUT=FOLDER] -P cmake/release.cmake
#
# URL is where the archive will be published. Without it, the two use the archive where it is written.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
if(NOT OUTPUT)
    set(OUTPUT "${root}/build/release")
endif()
get_filename_component(OUTPUT "${OUTPUT}" ABSOLUTE)
if(OUTPUT STREQUAL root)
    message(FATAL_ERROR "OUTPUT cannot be the clone itself, whose own port would be replaced")
endif()
if(URL AND NOT HOMEPAGE)
    message(FATAL_ERROR "The registries want a home page too: give -D HOMEPAGE=https://...")
endif()
if("${URL}${HOMEPAGE}${OUTPUT}" MATCHES "[\"\\$;]")
    message(FATAL_ERROR "An address or folder here may hold no quote, backslash, dollar sign or semicolon")
endif()

if(NOT EXISTS "${root}/.git")
    message(FATAL_ERROR "This needs a Git clone. Without one, use the port in ports/ and conanfile.py where they stand")
endif()
execute_process(COMMAND git -C "${root}" status --porcelain --untracked-files=no OUTPUT_VARIABLE changes COMMAND_ERROR_IS_FATAL ANY)
if(changes)
    message(FATAL_ERROR "The archive is of the last commit, so first commit these changes:\n${changes}")
endif()

file(READ "${root}/include/colormatrix/version.hpp" version)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set(archive "${OUTPUT}/colormatrix-${version}.tar.gz")
file(MAKE_DIRECTORY "${OUTPUT}")
execute_process(COMMAND git -C "${root}" archive --prefix=colormatrix-${version}/ -o "${archive}" HEAD COMMAND_ERROR_IS_FATAL ANY)
file(SHA512 "${archive}" sha512)
file(SHA256 "${archive}" sha256)
if(NOT URL)
    string(REGEX REPLACE "^/?(.+)" "file:///\\1" URL "${archive}")
    string(REPLACE " " "%20" URL "${URL}")
endif()

function(replace_source file text)
    file(READ "${file}" content)
    string(REGEX REPLACE " *# BEGIN SOURCE.*# END SOURCE\n" "${text}" content "${content}")
    file(WRITE "${file}" "${content}")
endfunction()

# vcpkg keeps downloads by name, so the name changes with the content.
set(port "${OUTPUT}/ports/colormatrix")
string(SUBSTRING "${sha512}" 0 8 mark)
file(REMOVE_RECURSE "${port}")
file(COPY "${root}/ports/colormatrix/" DESTINATION "${port}")
replace_source("${port}/portfile.cmake" "vcpkg_download_distfile(ARCHIVE
    URLS \"${URL}\"
    FILENAME \"colormatrix-\${VERSION}-${mark}.tar.gz\"
    SHA512 ${sha512}
)
vcpkg_extract_source_archive(SOURCE_PATH ARCHIVE \"\${ARCHIVE}\")
")

set(recipe "${OUTPUT}/recipes/colormatrix")
file(REMOVE_RECURSE "${recipe}")
file(COPY "${root}/conanfile.py" "${root}/test_package" DESTINATION "${recipe}/all" PATTERN build EXCLUDE PATTERN CMakeUserPresets.json EXCLUDE)
file(WRITE "${recipe}/config.yml" "versions:\n  \"${version}\":\n    folder: all\n")
file(WRITE "${recipe}/all/conandata.yml" "sources:\n  \"${version}\":\n    url: \"${URL}\"\n    sha256: \"${sha256}\"\n")

if(HOMEPAGE)
    set(addresses "    url = \"https://github.com/conan-io/conan-center-index\"\n    homepage = \"${HOMEPAGE}\"\n")
    file(READ "${port}/vcpkg.json" manifest)
    string(REPLACE "  \"license\"" "  \"homepage\": \"${HOMEPAGE}\",\n  \"license\"" manifest "${manifest}")
    file(WRITE "${port}/vcpkg.json" "${manifest}")
endif()
replace_source("${recipe}/all/conanfile.py" "${addresses}
    def layout(self) -> None:
        self.folders.source = \"src\"

    def source(self) -> None:
        files.get(self, **self.conan_data[\"sources\"][self.version], strip_root=True)
")
message("${OUTPUT} has the archive, the port in ports/ and the recipe in recipes/.")
