# An overlay port that installs the checkout it stands in, so its version is whatever version.hpp says. It needs no
# other port and no network.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(VCPKG_BUILD_TYPE release)
set(build "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}")

file(REMOVE_RECURSE "${build}")
vcpkg_execute_required_process(
    COMMAND "${CMAKE_COMMAND}" -S "${SOURCE_PATH}" -B "${build}"
    WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}" LOGNAME configure)
vcpkg_execute_required_process(
    COMMAND "${CMAKE_COMMAND}" --install "${build}" --prefix "${CURRENT_PACKAGES_DIR}"
    WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}" LOGNAME install)

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
