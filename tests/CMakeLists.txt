find_package(Catch2 REQUIRED)
if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
    add_library(test_support INTERFACE)
    target_compile_definitions(test_support INTERFACE HAVE_CATCH2_V3)
    target_link_libraries(test_support INTERFACE Catch2::Catch2WithMain)
else()
    add_library(test_support STATIC support/catch_main.cpp)
    target_compile_options(test_support PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>) # a fifth of the time to compile
    target_link_libraries(test_support PUBLIC Catch2::Catch2)
endif()
target_include_directories(test_support INTERFACE .)
target_link_libraries(test_support INTERFACE picture)

# One file for each public header. CTest runs each file as one test.
set(subjects color matrix properties builders css layouts easing chain parse_byond parse print css_text shader_text image instruction_set
             pasted apply mode draw_over mask stages pipeline golden fit_matrix fit_swap fit_dyes fit_screens)
add_executable(library_tests support/pixel_trial.cpp)
target_link_libraries(library_tests PRIVATE test_support)
target_compile_definitions(library_tests PRIVATE GOLDEN_DIR="${CMAKE_CURRENT_SOURCE_DIR}/golden")

function(add_test_files program)
    foreach(subject IN LISTS ARGN)
        get_filename_component(name ${subject} NAME)
        target_sources(${program} PRIVATE ${subject}_test.cpp)
        add_test(NAME ${subject} COMMAND ${program} --filenames-as-tags "[#${name}_test]~[.]" --warn NoAssertions)
        set_tests_properties(${subject} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
    endforeach()
endfunction()
add_test_files(library_tests ${subjects})

# Fits are long sums, which at the sanitizers' -O1 would take most of the tests' time.
set_source_files_properties(fit_dyes_test.cpp fit_screens_test.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-O2>)

add_executable(allocation_test allocation_test.cpp)
target_link_libraries(allocation_test PRIVATE colormatrix::colormatrix)
add_test(NAME allocation COMMAND allocation_test)

# These drive the built tool through a POSIX shell.
if(COLORMATRIX_TOOL AND UNIX)
    add_executable(tool_tests)
    target_link_libraries(tool_tests PRIVATE test_support codecs)
    target_compile_definitions(tool_tests PRIVATE TOOL_PATH="$<TARGET_FILE:colormatrix_tool>")
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize)
        target_compile_definitions(tool_tests PRIVATE SANITIZED)
    endif()
    add_dependencies(tool_tests colormatrix_tool)
    add_test_files(tool_tests tool/formats tool/png tool/jpeg tool/gif tool/bmp_tga tool/palette tool/files tool/safety
                              tool/commands tool/dmi tool/states)
endif()

if(COLORMATRIX_EXAMPLES)
    add_test(NAME examples/recolor_png COMMAND recolor_png ${PROJECT_SOURCE_DIR}/examples/assets/armor.png blue_armor.png)
    add_test(NAME examples/gallery COMMAND gallery .)
    add_test(NAME examples/threads COMMAND threads)
endif()

option(COLORMATRIX_SHADER_TESTS "Run the shaders, which needs what .ci/clang installs" OFF)
if(COLORMATRIX_SHADER_TESTS)
    find_path(WGPU_INCLUDE_DIR wgpu.h HINTS ${WGPU_ROOT}/include REQUIRED)
    find_library(WGPU_LIBRARY wgpu_native HINTS ${WGPU_ROOT}/lib REQUIRED)
    add_executable(shader_tests shaders/godot.cpp shaders/opengl.cpp shaders/webgpu.cpp)
    target_include_directories(shader_tests SYSTEM PRIVATE ${WGPU_INCLUDE_DIR})
    target_compile_definitions(shader_tests PRIVATE GODOT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/shaders/render.gd")
    target_link_libraries(shader_tests PRIVATE test_support EGL GLESv2 ${WGPU_LIBRARY})
    add_test_files(shader_tests shaders/shaders)
    set_tests_properties(shaders/shaders PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}")
endif()

# Built only on request: scripts/fuzz and .ci/ run them. As targets, they are in clang-tidy's reach.
if(COLORMATRIX_TOOL)
    foreach(fuzzer matrix_text variant_list image jpeg_markers dmi)
        add_executable(${fuzzer}_fuzzer EXCLUDE_FROM_ALL fuzz/${fuzzer}_fuzzer.cpp)
        target_link_libraries(${fuzzer}_fuzzer PRIVATE codecs -fsanitize=fuzzer)
    endforeach()
    target_sources(variant_list_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tools/variant_list.cpp)
    add_executable(write_image_seeds EXCLUDE_FROM_ALL fuzz/write_image_seeds.cpp)
    target_include_directories(write_image_seeds PRIVATE .)
    target_link_libraries(write_image_seeds PRIVATE codecs picture)
endif()
add_library(portability OBJECT EXCLUDE_FROM_ALL
    portability/fingerprint.cpp portability/hidden_visibility.cpp portability/hostile_macros.cpp
    portability/mixed_flags.cpp portability/small_stack.cpp portability/uses_apply.cpp portability/uses_seven_calls.cpp)
target_include_directories(portability PRIVATE .)
target_link_libraries(portability PRIVATE colormatrix::colormatrix)
add_library(constexpr_steps OBJECT EXCLUDE_FROM_ALL portability/constexpr_steps.cpp)
target_link_libraries(constexpr_steps PRIVATE colormatrix::colormatrix)
