# Installs the headers with a relocatable CMake package and pkg-config file, and the tool if it was built.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/colormatrix)

install(DIRECTORY include/colormatrix TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS colormatrix EXPORT colormatrix)
install(EXPORT colormatrix NAMESPACE colormatrix:: FILE colormatrix-targets.cmake DESTINATION ${package_dir})
install(FILES cmake/colormatrix-config.cmake DESTINATION ${package_dir})
install(DIRECTORY compiled DESTINATION ${package_dir})
write_basic_package_version_file(colormatrix-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/colormatrix-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/colormatrix.pc.in colormatrix.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/colormatrix.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(COLORMATRIX_TOOL)
    install(TARGETS colormatrix_tool)
    # A cross build has the tool's libraries inside it, and scripts/cross.sh leaves their terms beside them.
    find_file(LIBRARY_LICENSES library-licenses.txt)
    if(LIBRARY_LICENSES)
        install(FILES ${LIBRARY_LICENSES} TYPE DOC)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_STRIP_FILES ON)
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    include(CPack)
endif()
