# A user's project. Conan builds it as the recipe's test, and .ci/packages builds a copy by every other route.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(FROM_FOLDER)
    add_subdirectory(${FROM_FOLDER} colormatrix)
elseif(FROM_GIT)
    include(FetchContent)
    FetchContent_Declare(colormatrix GIT_REPOSITORY ${FROM_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(colormatrix)
else()
    find_package(colormatrix ${WANTED_VERSION} CONFIG REQUIRED)
endif()

set(WANTED_TARGET colormatrix CACHE STRING "colormatrix or compiled")
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE colormatrix::${WANTED_TARGET})
