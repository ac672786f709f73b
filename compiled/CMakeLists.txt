# colormatrix::compiled. This folder is installed as it is, so the kernels are always built by the user's own compiler.
add_library(colormatrix_compiled STATIC compiled.cpp)
add_library(colormatrix::compiled ALIAS colormatrix_compiled)
target_link_libraries(colormatrix_compiled PUBLIC colormatrix::colormatrix)
target_compile_definitions(colormatrix_compiled PUBLIC COLORMATRIX_COMPILED)
set_target_properties(colormatrix_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Optimised in Debug too. MSVC cannot do that beside its run-time checks, which go for this folder alone.
string(REGEX REPLACE "[/-](RTC[1csu]+|Od|Ob0)" "" CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG}")
target_compile_options(colormatrix_compiled PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2>)
target_compile_definitions(colormatrix_compiled PRIVATE COLORMATRIX_OPTIMIZED)
